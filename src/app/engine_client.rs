//! Tracks the one question that the engine is working on. A reply to any other question is stale, and is ignored.

use super::effect::{Effect, Timer};
use crate::game::Analysis;
use crate::protocol::messages::NetworkFault;
use crate::protocol::{Answer, EngineReply, Question, QuestionKind};

/// A question for the engine whose answer has not been delivered to the screen yet.
#[derive(Debug)]
pub(super) struct PendingRequest {
    pub question: Question,
    /// The milliseconds to wait before delivering the answer, or `None` once there is no need to wait.
    pub delay: Option<u32>,
    /// The answer, once it has arrived. A puzzle's scripted move is known from the start.
    pub answer: Option<Answer>,
}

/// The app's side of the exchange with the engine worker.
#[derive(Debug, Default)]
pub(super) struct EngineClient {
    request: Option<PendingRequest>,
    /// Whether the worker has failed to answer the pending request.
    has_given_up: bool,
    /// The pattern network's fault, if any, in the last answer that needed the network.
    last_network_fault: Option<NetworkFault>,
}

impl EngineClient {
    /// Replaces the pending request. Asking the same question again changes nothing.
    pub fn ask(&mut self, request: Option<PendingRequest>, effects: &mut Vec<Effect>) {
        if request.as_ref().map(|new| &new.question) == self.request.as_ref().map(|old| &old.question) {
            return;
        }
        let was_busy = self.send_effect().is_some();
        self.request = request;
        self.has_given_up = false;
        if let Some(effect) = self.send_effect() {
            effects.push(effect);
        } else if was_busy {
            effects.push(Effect::CancelEngine);
        }
        if let Some(delay) = self.request.as_ref().and_then(|request| request.delay) {
            effects.push(Effect::StartTimer(Timer::AnswerDelay, delay));
        }
    }

    /// The effect that sends the pending question, unless it is already answered.
    fn send_effect(&self) -> Option<Effect> {
        let request = self.request.as_ref().filter(|request| request.answer.is_none())?;
        Some(Effect::AskEngine(Box::new(request.question.clone())))
    }

    /// Records a reply from the engine. Returns its interim analysis, if it carries one for the pending question.
    pub fn handle_reply(&mut self, reply: EngineReply) -> Option<Analysis> {
        let request = self.request.as_mut()?;
        match reply {
            EngineReply::Answered(question, answer) if question == request.question => {
                request.answer = Some(answer);
            }
            EngineReply::GaveUp(question) if question == request.question => self.has_given_up = true,
            EngineReply::Analysed(question, analysis) if question == request.question => {
                return Some(analysis);
            }
            _ => {}
        }
        None
    }

    pub fn end_delay(&mut self) {
        if let Some(request) = &mut self.request {
            request.delay = None;
        }
    }

    /// Removes and returns the answer, once it has arrived and its delay is over.
    pub fn take_answer(&mut self) -> Option<(QuestionKind, Answer)> {
        let request = self.request.take_if(|request| request.delay.is_none() && request.answer.is_some())?;
        Some((request.question.kind, request.answer?))
    }

    /// Returns the answer's network fault if it differs from the last one, so that the player is told once and not at
    /// every move.
    pub fn new_network_fault(&mut self, answer: &Answer) -> Option<NetworkFault> {
        if self.last_network_fault == answer.network_fault {
            return None;
        }
        self.last_network_fault = answer.network_fault;
        self.last_network_fault
    }

    /// Whether the engine has given up on a question that somebody is waiting for. Nobody waits for the coach.
    pub fn has_failed(&self) -> bool {
        let is_awaited = |request: &PendingRequest| !matches!(request.question.kind, QuestionKind::Coach(_));
        self.has_given_up && self.request.as_ref().is_some_and(is_awaited)
    }

    /// Clears the failure, and returns the effect that sends the pending question again.
    pub fn try_again(&mut self) -> Option<Effect> {
        self.has_given_up = false;
        self.send_effect()
    }
}
