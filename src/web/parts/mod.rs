//! Components that several screens share. Unlike those in `widgets`, they know the app's events.

mod board;
mod building;
mod challenge_picture;
mod device;
mod game_card;
mod headline;
mod level_choice;
mod miniature;
mod path;
mod player_controls;
mod positioning;
mod progress;
mod proposal;
mod puzzle_card;
mod seat_face;
mod sender;
mod study_overlay;

pub(crate) use board::{BoardView, HeldShape, move_layer};
pub(crate) use challenge_picture::challenge_picture;
pub(crate) use device::device_status;
pub(crate) use game_card::{disabled_game_card, game_card, open_legal_part_button};
pub(crate) use headline::headline;
pub(crate) use level_choice::LevelChoice;
pub(crate) use miniature::hand_miniature;
pub(crate) use path::{chapter_link, learner_face, stage_emblem, star_count, step_picture};
pub(crate) use positioning::position_style;
pub(crate) use progress::{charted, level_chart, line_chart, rung};
pub(crate) use proposal::shake_class;
pub(crate) use puzzle_card::{PuzzlePicture, puzzle_card};
pub(crate) use seat_face::seat_face;
pub(crate) use sender::{DragFeed, RadioOption, Sender};
pub(crate) use study_overlay::StudyOverlay;
