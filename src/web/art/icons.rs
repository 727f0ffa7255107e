//! The interface's line icons, drawn on a 24 × 24 grid.

use yew::prelude::*;

/// The name of an icon, which [`icon`] renders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Icon {
    Back,
    Bin,
    Book,
    Chart,
    /// A microchip, which stands for the engine.
    Chip,
    Close,
    Coach,
    Dice,
    Down,
    Download,
    Finger,
    Flag,
    Flip,
    Games,
    Globe,
    Hint,
    Home,
    FastForward,
    Install,
    Left,
    Menu,
    Next,
    /// Arrows in four directions, for moving a piece by one cell.
    Nudge,
    Paste,
    Pause,
    People,
    Picture,
    Piece,
    /// An arrow up to a bar, for making a variation the main line.
    Promote,
    Tree,
    Link,
    Merge,
    Pencil,
    Play,
    Plus,
    Previous,
    Puzzle,
    Redo,
    Replay,
    Right,
    Seat,
    Settings,
    Share,
    /// A table with a seat on each side.
    Table,
    Target,
    Tick,
    /// A cube with an arrow, for tipping a 3D piece over.
    TipOver,
    Trophy,
    TurnLeft,
    TurnRight,
    Undo,
    Up,
    Upload,
    ViewLeft,
    ViewRight,
    Warning,
    ZoomOut,
}

impl Icon {
    /// The icon's SVG path data.
    fn path_data(self) -> &'static str {
        match self {
            Self::Back => "M20 12H5M11 5l-7 7 7 7",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::Paste => "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
            Self::People => {
                "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 20q.5-5.5 6.5-5.5t6.5 5.5M16 4.8a3.5 3.5 0 0 1 0 6.4M18 14.8q3.2 1.2 3.5 5.2"
            }
            Self::Link => {
                "M10 14l4-4M8.5 11.5L6 14a3 3 0 0 0 4 4l2.5-2.5M15.5 12.5L18 10a3 3 0 0 0-4-4l-2.5 2.5"
            }
            Self::Merge => "M5 4c0 6 7 5 7 11v5M19 4c0 6-7 5-7 11M8.5 17l3.5 3.5 3.5-3.5",
            Self::Pencil => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Picture => "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M15.5 9h.1",
            Self::Replay => "M4.6 8.5A8.2 8.2 0 1 1 4.2 14.5M4 4v5h5M10.5 9v6l5-3z",
            Self::Chart => "M4 4v16h16M7 15l4-5 3 3 6-7",
            Self::Coach => "M2 9l10-5 10 5-10 5zM6 11.5V16q6 5 12 0v-4.5M22 9v6",
            Self::Finger => "M9 14V4a1.6 1.6 0 0 1 3.2 0v6l5.3 1q2 .5 1.8 2.5L18 21h-8l-5-6.5q1-2.5 4 1z",
            Self::Puzzle => "M3 8h4.5a3 3 0 1 1 4 0H16v4.5a3 3 0 1 1 0 4V21H3v-4.5a2.5 2.5 0 1 0 0-4z",
            Self::Book => "M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
            Self::Chip => "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
            Self::Piece => "M9 3h12v6h-6v12H9v-6H3V9h6z",
            Self::Promote => "M5 4h14M12 20V9M7 14l5-5 5 5",
            Self::Target => {
                "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M7.5 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 12h.1"
            }
            Self::Tree => "M4 5h16M7 5v14h4M7 12h4M14 12h6M14 19h6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Dice => {
                "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M15.5 8.5h.1M12 12h.1\
                 M8.5 15.5h.1M15.5 15.5h.1"
            }
            Self::Down => "M5 9l7 7 7-7",
            Self::Download => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Self::Flag => "M6 21V4h13l-3 4.5 3 4.5H6",
            Self::Flip => "M12 3v2M12 9v2M12 15v1M12 20v1M8.5 7v11H2.5zM15.5 7v11h6z",
            Self::Games => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Globe => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3q-7 9 0 18 7-9 0-18",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Home => "M3 11.5L12 4l9 7.5M5.5 10v10H10v-5h4v5h4.5V10",
            Self::FastForward => "M3 6l8 6-8 6zM13 6l8 6-8 6z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Install => "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M12 8v8M8 12h8",
            Self::Left => "M15 5l-7 7 7 7",
            Self::Menu => "M4 6.5h16M4 12h16M4 17.5h16",
            Self::Next => "M6 6l9 6-9 6zM18.5 6v12",
            Self::Nudge => "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
            Self::Play => "M8 5v14l11-7z",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Previous => "M18 6l-9 6 9 6zM5.5 6v12",
            Self::Redo => "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
            Self::Right => "M9 5l7 7-7 7",
            Self::Seat => "M5 4h14v11H5zM8 20h8",
            Self::Settings => {
                "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
            }
            Self::Share => "M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3",
            Self::Table => "M8 8h8v8H8zM10.5 3h3M10.5 21h3M3 10.5v3M21 10.5v3",
            Self::Tick => "M4.5 12.5l5 5.5L19.5 6.5",
            Self::Trophy => "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 15v5M8 20h8",
            Self::TurnLeft => "M5 8.5A8 8 0 1 1 4.3 14.5M4.5 3.5v5.5H10",
            Self::TurnRight => "M19 8.5A8 8 0 1 0 19.7 14.5M19.5 3.5v5.5H14",
            Self::Undo => "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
            Self::Up => "M5 15l7-7 7 7",
            Self::Upload => "M12 15V4M7 9l5-5 5 5M5 20h14",
            Self::TipOver => "M4 12h8v8H4zM8 7c4-5 12-2 12 7M16.5 11.5l3.5 3.5 2.5-4",
            Self::ViewLeft => "M9 3h6v7H9zM19 9c6 4 0 9-12 8M10 13.5L6 17l3.5 4M5 9q-3 1.5-2.5 3.5",
            Self::ViewRight => "M9 3h6v7H9zM5 9c-6 4 0 9 12 8M14 13.5l4 3.5-3.5 4M19 9q3 1.5 2.5 3.5",
            Self::ZoomOut => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Warning => "M12 4l9.5 16h-19zM12 10v4M12 17h.1",
        }
    }
}

pub(crate) fn icon(icon: Icon) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={icon.path_data()} /></svg> }
}
