//! Generic buttons, form controls and dialogs. They know nothing of the app: each sends a message of the caller's
//! type.

mod dropdown;
mod feed;
mod modal;

use dropdown::{Dropdown, DropdownOption};
pub(crate) use feed::{Feed, use_feed};
pub(crate) use modal::Modal;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::art::{Icon, icon};

/// A callback for messages, with methods that build event handlers and controls which send them.
#[derive(Clone)]
pub(crate) struct MessageSender<Message>(pub Callback<Message>);

impl<Message> PartialEq for MessageSender<Message> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<Message: Clone + 'static> MessageSender<Message> {
    pub fn new(callback: Callback<Message>) -> Self {
        Self(callback)
    }

    pub fn send(&self, message: Message) {
        self.0.emit(message);
    }

    /// Makes an event handler that always sends `message`.
    pub fn on<Event: 'static>(&self, message: Message) -> Callback<Event> {
        self.0.reform(move |_| message.clone())
    }

    /// Makes an event handler that sends the message that `to_message` returns, if any.
    pub fn on_optional<Event: 'static>(
        &self,
        to_message: impl Fn(Event) -> Option<Message> + 'static,
    ) -> Callback<Event> {
        let sender = self.clone();
        Callback::from(move |event| {
            if let Some(message) = to_message(event) {
                sender.send(message);
            }
        })
    }

    /// A button with an icon and a visible label.
    pub fn button(&self, class: &'static str, sign: Icon, label: &str, message: Message) -> Html {
        html! {
            <button type="button" class={classes!("button", class)} onclick={self.on(message)}>
                {icon(sign)}<span>{label}</span>
            </button>
        }
    }

    /// A button with only an icon, and `label` as its tooltip. It is disabled if `message` is `None`.
    pub fn icon_button(
        &self,
        class: &'static str,
        sign: Icon,
        label: &'static str,
        message: Option<Message>,
    ) -> Html {
        tool(class, sign, label, message.map(|message| self.on(message)))
    }

    /// A labelled on/off switch that sends `toggle` when flipped.
    pub fn switch(&self, label: &str, hint: Option<&'static str>, checked: bool, toggle: Message) -> Html {
        html! {
            <label class="switch">
                <span>{label}{hint.map(|hint| html! { <small>{hint}</small> })}</span>
                <input type="checkbox" role="switch" {checked} onchange={self.on(toggle)} />
            </label>
        }
    }

    /// A drop-down list, for when there is no room for radio buttons. Each option is its name, whether it is
    /// selected, and the message that it sends.
    pub fn dropdown(&self, label: &str, options: Vec<(String, bool, Message)>) -> Html {
        let option =
            |(name, is_chosen, message)| DropdownOption { name, is_chosen, onchoose: self.on(message) };
        html! { <Dropdown label={label.to_owned()} options={Vec::from_iter(options.into_iter().map(option))} /> }
    }

    /// Makes an input handler that turns a text field's whole value into a message.
    pub fn on_input(&self, to_message: impl Fn(String) -> Message + 'static) -> Callback<InputEvent> {
        self.0.reform(move |event: InputEvent| {
            to_message(event.target_unchecked_into::<HtmlInputElement>().value())
        })
    }

    /// A group of radio buttons. The legend is also the group's `name`, so it must be unique on the screen.
    pub fn radio_group(&self, class: &'static str, legend: &str, options: Vec<RadioOption<Message>>) -> Html {
        let name = AttrValue::from(legend.to_owned());
        let option = |RadioOption { content, label, checked, message }: RadioOption<Message>| {
            html! {
                <label title={label.clone()}>
                    <input type="radio" name={name.clone()} aria-label={label} {checked} onchange={self.on(message)} />
                    <span>{content}</span>
                </label>
            }
        };
        html! {
            <fieldset class={classes!("choices", class)}>
                <legend>{name.clone()}</legend>
                <div>{for options.into_iter().map(option)}</div>
            </fieldset>
        }
    }
}

/// One option in a group of radio buttons.
pub(crate) struct RadioOption<Message> {
    content: Html,
    /// The tooltip and accessible name, for content that has no text.
    label: Option<AttrValue>,
    checked: bool,
    message: Message,
}

impl<Message> RadioOption<Message> {
    pub fn new(content: impl Into<Html>, checked: bool, message: Message) -> Self {
        Self { content: content.into(), label: None, checked, message }
    }

    /// Adds a tooltip and accessible name, for an option that shows only a picture.
    pub fn labelled(self, label: impl Into<AttrValue>) -> Self {
        Self { label: Some(label.into()), ..self }
    }
}

/// Renders optional content, with an empty placeholder for `None`. Yew matches children by position, so a bare
/// `Option` that comes or goes would recreate its siblings, which would lose their focus and state.
pub(crate) fn maybe(content: Option<Html>) -> Html {
    content.unwrap_or_default()
}

pub(crate) fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p class={classes!(class)}>{text}</p> }
}

/// A button with only an icon. Without `onclick` it is dimmed by `aria-disabled`, so it keeps the keyboard focus.
pub(crate) fn tool(
    class: &'static str,
    sign: Icon,
    label: &'static str,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let disabled = onclick.is_none().then_some("true");
    html! {
        <button type="button" class={classes!("tool", class)} aria-label={label} title={label} aria-disabled={disabled} {onclick}>
            {icon(sign)}
        </button>
    }
}
