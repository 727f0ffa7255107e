//! Tracks the one question that the engine is working on. A reply to any other question is stale, and is ignored.

use super::effect::{Effect, Timer};
use crate::game::Analysis;
use crate::protocol::messages::NetworkFault;
use crate::protocol::{Answer, EngineReply, Question, QuestionKind, Stall};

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
    /// Why the engine is not searching for the pending request's answer.
    stall: Option<Stall>,
    /// The stall whose notice the player has closed.
    dismissed_stall: Option<Stall>,
    /// Whether the player has been told that the coach has no network, since the engine last answered.
    has_reported_coach_fault: bool,
}

impl EngineClient {
    /// Replaces the pending request. Asking the same question again changes nothing.
    pub fn ask(&mut self, request: Option<PendingRequest>, effects: &mut Vec<Effect>) {
        if request.as_ref().map(|new| &new.question) == self.request.as_ref().map(|old| &old.question) {
            return;
        }
        let was_busy = self.send_effect().is_some();
        self.request = request;
        self.stall = None;
        self.dismissed_stall = None;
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
                self.stall = None;
                self.has_reported_coach_fault = false;
            }
            EngineReply::Stalled(question, stall) if question == request.question => self.stall = Some(stall),
            EngineReply::Resumed(question) if question == request.question => self.stall = None,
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
    pub fn take_answer(&mut self) -> Option<Answer> {
        self.request.take_if(|request| request.delay.is_none() && request.answer.is_some())?.answer
    }

    fn is_coaching(&self) -> bool {
        self.request.as_ref().is_some_and(|request| matches!(request.question.kind, QuestionKind::Coach(_)))
    }

    /// Why the engine is not searching for an answer that somebody is waiting for. Nobody waits for the coach.
    pub fn awaited_stall(&self) -> Option<Stall> {
        self.stall.filter(|_| !self.is_coaching())
    }

    /// The awaited stall, unless the player has closed its notice.
    pub fn stall_to_show(&self) -> Option<Stall> {
        self.awaited_stall().filter(|&stall| self.dismissed_stall != Some(stall))
    }

    pub fn dismiss_stall(&mut self) {
        self.dismissed_stall = self.stall;
    }

    /// Returns the network's fault that has silenced the coach, but only once, since the coach is asked about every
    /// move that the player tries.
    pub fn take_coach_fault(&mut self) -> Option<NetworkFault> {
        let Some(Stall::NoNetwork(fault)) = self.stall else { return None };
        if !self.is_coaching() || self.has_reported_coach_fault {
            return None;
        }
        self.has_reported_coach_fault = true;
        Some(fault)
    }

    /// Returns the effect that sends the pending question again, if it has failed or its loading is slow.
    pub fn try_again(&mut self) -> Option<Effect> {
        self.has_reported_coach_fault = false;
        self.dismissed_stall = None;
        self.stall.take_if(|stall| *stall != Stall::Loading)?;
        self.send_effect()
    }
}
