//! A modal dialog, built on the `<dialog>` element.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::tool;
use crate::geometry::Edge;
use crate::text::Language;
use crate::web::art::Icon;
use crate::words::Word;

#[derive(Properties, PartialEq)]
pub(crate) struct ModalProps {
    pub title: AttrValue,
    /// The language of the close button's label.
    pub text: Language,
    pub onclose: Callback<()>,
    /// The edge of the screen that the dialog is rotated to face.
    #[prop_or(Edge::Bottom)]
    pub seat: Edge,
    /// Extra CSS classes, such as `wide`.
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A modal dialog that is open for as long as it is mounted. Afterwards the focus returns to where it was.
#[function_component]
pub(crate) fn Modal(ModalProps { title, text, onclose, seat, class, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    let close = onclose.clone();
    use_effect_with(node.clone(), |node| {
        let opener = document().active_element();
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            _ = dialog.show_modal();
        }
        let listener =
            dialog.as_ref().map(|dialog| EventListener::new(dialog, "close", move |_| close.emit(())));
        move || {
            // Remove the listener first, so that closing the dialog here does not call `onclose`.
            drop(listener);
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = opener {
                _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        }
    });
    // A click on the backdrop closes the dialog. The content fills the dialog, so only such a click has the dialog
    // itself as its target.
    let close = onclose.clone();
    let onclick = move |event: MouseEvent| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            close.emit(());
        }
    };
    html! {
        <dialog ref={node} class={classes!(format!("facing-{}", seat.word()), class.clone())} aria-labelledby="dialog-title" {onclick}>
            <div tabindex="-1" autofocus=true>
                <header>
                    <h2 id="dialog-title">{title.clone()}</h2>
                    {tool("", Icon::Close, text.close(), Some(onclose.reform(drop)))}
                </header>
                {children.clone()}
            </div>
        </dialog>
    }
}
