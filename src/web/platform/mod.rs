//! Wrappers around browser APIs. Each API is optional: if it is missing or permission is denied, the game runs
//! without it.

pub(crate) mod calendar;
mod engine_workers;
pub(crate) mod files;
pub(crate) mod history;
mod install;
pub(crate) mod languages;
mod offline;
pub(crate) mod page;
mod poster;
mod services;
pub(crate) mod sharing;
mod sound;
mod speech;
pub(crate) mod storage;
mod taps;
mod text_file;
mod wake_lock;

pub(crate) use install::InstallMethod;
use js_sys::{Array, Function, Promise, Reflect};
pub(crate) use services::{DeviceStatus, Services};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Reads a JavaScript property that not every browser has. Returns `None` if it is missing or falsy.
fn truthy_property(target: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(target, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Calls a JavaScript method that not every browser has. The call is made at once, not when the future is polled. The
/// future gives the awaited result, or `None` if the method is missing, throws or rejects.
fn try_call(
    target: &JsValue,
    method: &str,
    arguments: &[JsValue],
) -> impl Future<Output = Option<JsValue>> + use<> {
    let function = truthy_property(target, method).and_then(|value| value.dyn_into::<Function>().ok());
    let result = function.and_then(|function| function.apply(target, &Array::from_iter(arguments)).ok());
    async move { JsFuture::from(Promise::resolve(&result?)).await.ok() }
}

/// Runs a future in the background, and discards its result.
fn spawn_detached(future: impl Future + 'static) {
    wasm_bindgen_futures::spawn_local(async { drop(future.await) });
}
