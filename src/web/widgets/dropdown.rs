//! A button that unfolds a list of options, for a choice that has no room to show them all.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::web::art::{Icon, icon};

/// One option of a [`Dropdown`].
#[derive(Clone, PartialEq)]
pub(super) struct DropdownOption {
    pub name: String,
    pub is_chosen: bool,
    pub onchoose: Callback<()>,
}

#[derive(Properties, PartialEq)]
pub(super) struct DropdownProps {
    /// What is being chosen, for screen readers.
    pub label: AttrValue,
    pub options: Vec<DropdownOption>,
}

/// A button with the chosen option's name. The options unfold in the flow of the page, so that nothing clips them, and
/// fold away once one is chosen.
#[function_component]
pub(super) fn Dropdown(DropdownProps { label, options }: &DropdownProps) -> Html {
    let is_open = use_state(|| false);
    let button = use_node_ref();
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let option = |option: &DropdownOption| {
        let is_open = is_open.clone();
        let button = button.clone();
        let onclick = option.onchoose.reform(move |_| {
            is_open.set(false);
            if let Some(button) = button.cast::<HtmlElement>() {
                _ = button.focus();
            }
        });
        html! {
            <button type="button" class="button" aria-pressed={option.is_chosen.to_string()} {onclick}>
                <bdi>{&option.name}</bdi>
            </button>
        }
    };
    let chosen = options.iter().find(|option| option.is_chosen).map_or("", |option| &option.name);
    html! {
        <>
            <button ref={button.clone()} type="button" class="button dropdown" aria-label={format!("{label}: {chosen}")}
                aria-expanded={is_open.to_string()} onclick={toggle}>
                <bdi>{chosen}</bdi>{icon(if *is_open { Icon::Up } else { Icon::Down })}
            </button>
            if *is_open {
                <div class="dropdown-options" role="group" aria-label={label}>{for options.iter().map(option)}</div>
            }
        </>
    }
}
