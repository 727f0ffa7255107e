//! The Moves tab: the game tree as a list of moves, and the tools that comment on, mark and delete the
//! current move.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::StudyView;
use crate::app::Event;
use crate::app::screens::study::StudyEvent;
use crate::drawing::outline::Pen;
use crate::game::{Mark, NodeId, Paint};
use crate::rules::{Placement, Tables, Turn};
use crate::session::study::move_list::{self, MoveRow};
use crate::session::study::review::MoveGrade;
use crate::session::study::{MAX_COMMENT_CHARS, Study, TreeEdit, TreeStep};
use crate::text::Language;
use crate::text::cells_text;
use crate::web::art::{Icon, paint_class, piece_svg};
use crate::web::parts::Sender;
use crate::web::widgets::{maybe, paragraph};
use crate::words::Word;

/// The scale of a piece in the move list, in pixels per board row.
const PIECE_SCALE: f32 = 5.5;
/// The depth of nested variations beyond which the list indents no further.
const MAX_INDENT_LEVELS: usize = 5;
/// The size of the longest comment that can be edited. A longer one, which can only come from a file, is
/// shown read-only in chunks, because a browser takes quadratic time to lay out one long text.
const MAX_EDITABLE_BYTES: usize = 100_000;
/// The length of each chunk of a comment that is too long to edit.
const COMMENT_CHUNK_CHARS: usize = 10_000;

/// Returns the event that shows the position at the tree node with this number.
pub(super) fn go_to_node(number: usize) -> Event {
    StudyEvent::Step(TreeStep::To(number)).into()
}

/// Renders a move compactly: a small picture of the piece as placed, and the coordinates of its first cell.
pub(super) fn move_thumbnail(tables: &Tables, placement: Placement, paint: Paint) -> Html {
    let points = &tables.orientation_data(placement.orientation).points;
    html! {
        <span class={classes!("move-sign", paint_class(paint))}>
            {piece_svg(Pen::new(tables.board.lattice), points, None, PIECE_SCALE, 1)}
            {tables.board.point(placement.origin).to_string()}
        </span>
    }
}

/// Describes a move in words, by its colour, piece and position, for screen readers.
pub(super) fn describe_move(text: Language, tables: &Tables, placement: Placement, paint: Paint) -> String {
    text.move_called(
        text.paint_name(paint),
        text.piece_name(tables, tables.piece(placement)),
        cells_text(tables, placement),
    )
}

#[derive(Properties, PartialEq)]
struct MoveButtonProps {
    tables: &'static Tables,
    /// The number of the move's node in the game tree.
    node: usize,
    /// The move number to display.
    number: usize,
    placement: Placement,
    paint: Paint,
    /// The annotation that the user has given the move, such as "!" or "??".
    mark: Option<Mark>,
    /// The review's grade for the move, if it has been reviewed.
    grade: Option<MoveGrade>,
    has_comment: bool,
    /// Whether the board shows the position after this move.
    is_current: bool,
    text: Language,
    sender: Sender,
}

/// Shows one move in the list, as a button that goes to its position.
#[function_component]
fn MoveButton(props: &MoveButtonProps) -> Html {
    let &MoveButtonProps { tables, node, number, placement, paint, mark, grade, is_current, text, .. } =
        props;
    let fault = grade.filter(|grade| grade.is_fault());
    let mut label_parts = vec![format!("{number}. {}", describe_move(text, tables, placement, paint))];
    let details = [
        mark.map(|mark| text.mark_name(mark)),
        fault.map(|grade| text.move_grade_name(grade)),
        props.has_comment.then(|| text.comment()),
    ];
    label_parts.extend(details.into_iter().flatten().map(str::to_owned));
    let class = classes!("entry", fault.map(grade_class), props.has_comment.then_some("commented"));
    let tabindex = if is_current { "0" } else { "-1" };
    let onclick = props.sender.on(go_to_node(node));
    html! {
        <button type="button" {class} aria-label={label_parts.join("; ")}
            aria-current={is_current.then_some("true")} {tabindex} {onclick}>
            <small>{number}</small>{move_thumbnail(tables, placement, paint)}<b>{mark.map(Word::word)}</b>
        </button>
    }
}

/// Renders a comment that is too long to edit, in read-only chunks.
fn long_comment(comment: &str, label: &'static str) -> Html {
    let chars: Vec<char> = comment.chars().collect();
    let chunk = |chunk: &[char]| html! { <div dir="auto">{String::from_iter(chunk)}</div> };
    html! {
        <div class="field long-comment scrolls" role="group" tabindex="0" aria-label={label}>
            {for chars.chunks(COMMENT_CHUNK_CHARS).map(chunk)}
        </div>
    }
}

/// Returns the CSS class for a move's grade.
pub(super) fn grade_class(grade: MoveGrade) -> &'static str {
    ["best", "good", "inaccuracy", "mistake", "blunder"][grade as usize]
}

impl StudyView<'_> {
    fn move_button(&self, study: &Study, id: NodeId) -> Option<Html> {
        let node = &study.tree()[id];
        let Turn { colour, placement } = node.play?.turn;
        let grade = node.notes.review.as_ref().map(|review| MoveGrade::of(review.loss.into()));
        Some(html! {
            <MoveButton
                key={id.index()}
                tables={study.record.game().tables()}
                node={id.index()}
                number={node.depth}
                {placement}
                paint={study.record.participants.paint(colour)}
                mark={node.notes.mark}
                {grade}
                has_comment={!node.notes.comment.is_empty()}
                is_current={id == study.node()}
                text={self.appearance.text}
                sender={self.sender.clone()}
            />
        })
    }

    /// Renders one row of the list: a run of moves, indented by its depth of variation, and a button for any
    /// moves that are folded away.
    fn row(&self, study: &Study, MoveRow { depth, starts_variation, moves, folded }: MoveRow) -> Html {
        let key = match moves.first() {
            Some(id) => id.index().to_string(),
            None => format!("+{:?}", folded.map(|(_, first)| first.index())),
        };
        let more = folded.map(|(count, first)| {
            let label = self.appearance.text.more_moves(count);
            let onclick = self.sender.on(go_to_node(first.index()));
            html! {
                <button type="button" class="entry more" tabindex="-1" aria-label={label} {onclick}>
                    {"+"}{count}
                </button>
            }
        });
        let class = classes!((depth > 0).then_some("variation"), starts_variation.then_some("begins"));
        let style = format!("--level:{}", depth.min(MAX_INDENT_LEVELS));
        html! {
            <div {key} {class} ~style={style}>
                <>{for moves.into_iter().filter_map(|id| self.move_button(study, id))}</>{maybe(more)}
            </div>
        }
    }

    fn move_list(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let last_played = (!study.record.is_study).then(|| study.record.last_played());
        let rows = move_list::rows(study.tree(), study.node(), last_played);
        let is_at_start = study.node() == NodeId::ROOT;
        let is_empty = rows.is_empty();
        html! {
            <div class="move-list scrolls" role="group" aria-label={text.moves()}>
                <button type="button" class="entry" aria-current={is_at_start.then_some("true")}
                    onclick={self.sender.on(go_to_node(0))}>{text.before_first_move()}</button>
                <>{for rows.into_iter().map(|row| self.row(study, row))}</>
                {maybe(is_empty.then(|| paragraph("hint", text.place_to_vary())))}
            </div>
        }
    }

    /// Renders the buttons that mark the current move.
    fn mark_tools(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let mark = |mark: Mark| {
            let is_set = study.notes().mark == Some(mark);
            let toggle = Event::from(StudyEvent::Edit(TreeEdit::Mark((!is_set).then_some(mark))));
            let is_disabled = study.node() == NodeId::ROOT;
            let onclick = (!is_disabled).then(|| self.sender.on(toggle));
            html! {
                <button type="button" class="tool" aria-label={text.mark_name(mark)} title={text.mark_name(mark)}
                    aria-pressed={is_set.to_string()} data-state={is_set.to_string()}
                    aria-disabled={is_disabled.then_some("true")} {onclick}>{mark.word()}</button>
            }
        };
        html! { <div class="edit-tools mark-tools" data-state={study.node().index().to_string()}>{for Mark::all().map(mark)}</div> }
    }

    /// Renders the buttons that promote or delete the current variation, and undo a deletion.
    fn variation_tools(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let record = &study.record;
        let node = study.node();
        let tool = |glyph, label, is_enabled: bool, edit| {
            self.tool(glyph, label, is_enabled.then_some(StudyEvent::Edit(edit)))
        };
        html! {
            <div class="edit-tools" data-state={node.index().to_string()}>
                {tool(Icon::Promote, text.promote(), record.can_promote(node), TreeEdit::Promote)}
                {tool(Icon::Bin, text.delete_line(), record.can_delete(node), TreeEdit::Delete)}
                {tool(Icon::Undo, text.undelete_line(), study.can_undelete(), TreeEdit::Undelete)}
            </div>
        }
    }

    /// Renders the status line that describes the current position.
    pub(super) fn caption(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let (place, what) = text.study_caption(study, &self.play_view.record);
        html! { <p class="caption" role="status"><b>{place}</b>{" "}{what}</p> }
    }

    pub(super) fn moves_tab(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let comment = &study.notes().comment;
        let oninput = self.sender.0.reform(|event: InputEvent| {
            let comment = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            StudyEvent::Edit(TreeEdit::Comment(comment)).into()
        });
        let rows = if comment.len() > 50 || comment.contains('\n') {
            "3"
        } else if comment.len() > 20 {
            "2"
        } else {
            "1"
        };
        html! {
            <>
                {self.caption(study)}
                {self.move_list(study)}
                <div class="comment-row">
                    if comment.len() > MAX_EDITABLE_BYTES {
                        {long_comment(comment, text.comment())}
                    } else {
                        <textarea class="field" dir="auto" {rows} maxlength={MAX_COMMENT_CHARS.to_string()}
                            value={comment.clone()} aria-label={text.comment()} placeholder={text.comment()}
                            {oninput} />
                    }
                    {self.variation_tools(study)}
                </div>
                {self.mark_tools(study)}
            </>
        }
    }
}
