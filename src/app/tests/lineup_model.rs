//! A seeded model test of the line-up: whatever is chosen, edited, started or reloaded, it has exactly the players whom
//! the user has put in it, each with their own head start.

use fastrand::Rng;

use super::Tab;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::people::PeopleEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::{Event, Route};
use crate::game::tests::person;
use crate::game::{Level, Lineup, LineupChoice, LineupKind, MAX_PLAYERS, Person, Picture, Player};
use crate::rules::Edition;

#[derive(Clone, Debug, PartialEq)]
enum Who {
    Person(String),
    Guest(Picture),
    Computer,
}

impl Who {
    fn of(player: &Player) -> Self {
        match (player.level(), player.person()) {
            (Some(_), _) => Self::Computer,
            (None, Some(id)) => Self::Person(id.to_owned()),
            (None, None) => Self::Guest(player.picture().unwrap()),
        }
    }
}

/// Those whom the user has chosen to play together, in order, each with a head start.
#[derive(Debug, Default)]
struct Model(Vec<(Who, u8)>);

impl Model {
    fn toggle(&mut self, who: Who) {
        if self.0.iter().any(|(other, _)| *other == who) {
            self.0.retain(|(other, _)| *other != who);
            return;
        }
        if self.0.len() == MAX_PLAYERS {
            let Some(computer) = self.0.iter().rposition(|(other, _)| *other == Who::Computer) else {
                return;
            };
            self.0.remove(computer);
        }
        self.0.push((who, 0));
    }

    fn check(&self, lineup: &Lineup) {
        let (defaults, chosen): (Vec<_>, Vec<_>) = lineup.seats.iter().partition(|seat| seat.is_default);
        let chosen: Vec<_> =
            chosen.iter().map(|seat| (Who::of(&seat.player), seat.player.head_start)).collect();
        assert_eq!(chosen, self.0);
        assert_eq!(lineup.is_empty(), self.0.is_empty());
        if self.0.is_empty() {
            return;
        }
        // A computer joins unasked only where the edition needs one, and someone sits out only where it has no room.
        let counts: Vec<usize> = Lineup::player_counts(lineup.edition()).collect();
        let needs_one =
            self.0.len() < counts[0] || self.0.len() == 3 && lineup.edition().traits().for_children;
        assert!(defaults.iter().all(|seat| seat.is_computer()) && defaults.len() <= usize::from(needs_one));
        assert_eq!(lineup.sitting_out().count(), self.0.len().saturating_sub(counts[counts.len() - 1]));
    }
}

struct Run {
    tab: Tab,
    model: Model,
    random: Rng,
}

impl Run {
    fn lineup(&self) -> &Lineup {
        &self.tab.app.context.lineup
    }

    fn choose(&mut self, choice: LineupChoice) {
        self.tab.send(Event::from(NewGameEvent::Choose(choice)));
    }

    fn any_person(&mut self) -> Option<Person> {
        self.random.choice(Vec::from_iter(self.tab.app.context.roster.people().cloned()))
    }

    /// A random seat that was chosen by the user, with its index in the model.
    fn any_seat(&mut self) -> Option<(usize, usize)> {
        let playing = self.lineup().seats.iter().enumerate().filter(|(_, seat)| !seat.sits_out).enumerate();
        let chosen =
            playing.filter(|(_, (_, seat))| !seat.is_default).map(|(number, (index, _))| (number, index));
        let seats = Vec::from_iter(chosen);
        self.random.choice(seats)
    }

    fn save_person(&mut self, event: PeopleEvent, mut person: Person) {
        person.set_name(&format!("Name {}", self.tab.seconds));
        for event in [event, PeopleEvent::Draft(Box::new(person)), PeopleEvent::Save] {
            self.tab.send(Event::People(event));
        }
    }

    fn add_person(&mut self) {
        self.tab.send(Event::Go(Route::NewGame));
        let mut newcomer = person("");
        newcomer.id.clear();
        self.save_person(PeopleEvent::New(None), newcomer);
        self.model.toggle(Who::Person(self.tab.app.context.roster.people().last().unwrap().id.clone()));
    }

    fn change_players(&mut self) -> Option<()> {
        match self.random.u8(..8) {
            0..=2 => {
                let person = self.any_person()?;
                self.model.toggle(Who::Person(person.id.clone()));
                self.choose(LineupChoice::TogglePerson(Box::new(person)));
            }
            3 => {
                let animal = self.random.choice([Picture::Penguin, Picture::Pig])?;
                self.model.toggle(Who::Guest(animal));
                self.choose(LineupChoice::ToggleGuest(Some(animal)));
            }
            4 if self.model.0.len() < MAX_PLAYERS && self.lineup().seats.len() == self.model.0.len() => {
                self.model.0.push((Who::Computer, 0));
                self.choose(LineupChoice::AddComputer);
            }
            5 => {
                let (seat, index) =
                    self.any_seat().filter(|&(_, index)| self.model.0[index].0 != Who::Computer)?;
                self.model.0[index] = (Who::Computer, 0);
                self.choose(LineupChoice::Level(seat, Level::new(2)));
            }
            _ => {
                let (seat, index) =
                    self.any_seat().filter(|&(_, index)| self.model.0[index].0 != Who::Computer)?;
                let points = self.random.u8(1..30);
                self.model.0[index].1 = points;
                self.choose(LineupChoice::HeadStart(seat, points));
            }
        }
        Some(())
    }

    fn edit_roster(&mut self) -> Option<()> {
        let person = self.any_person()?;
        match self.random.u8(..4) {
            0 => self.save_person(PeopleEvent::Open(person.id.clone()), person),
            1 => {
                self.tab.send(Event::People(PeopleEvent::Open(person.id.clone())));
                self.tab.send(Event::People(PeopleEvent::Remove));
                if self.random.bool() {
                    self.tab.send(Event::People(PeopleEvent::Undo));
                } else {
                    self.model.0.retain(|(who, _)| *who != Who::Person(person.id.clone()));
                }
            }
            _ => self.add_person(),
        }
        Some(())
    }

    /// Starts the game, which must have exactly those who do not sit out, and perhaps its rematch.
    fn start(&mut self) {
        if self.model.0.is_empty() {
            return;
        }
        let expected: Vec<Who> = self.lineup().players().into_iter().map(Who::of).collect();
        self.tab.send(Event::from(NewGameEvent::Start));
        if self.random.bool() {
            self.tab.send(Event::from(PlayEvent::Rematch));
        }
        assert_eq!(Vec::from_iter(self.tab.record().participants.players.iter().map(Who::of)), expected);
    }

    fn step(&mut self) {
        match self.random.u8(..16) {
            0..=6 => _ = self.change_players(),
            7..=8 => _ = self.edit_roster(),
            9..=11 => {
                let edition = self.random.choice(Edition::ALL).unwrap();
                self.choose(LineupChoice::Edition(edition));
            }
            12 => {
                self.choose(LineupChoice::Kind(LineupKind::Against));
                if self.random.bool() {
                    self.tab.send(Event::from(NewGameEvent::Start));
                    self.tab.reload();
                }
                self.choose(LineupChoice::Kind(LineupKind::Together));
            }
            13 => self.start(),
            _ => self.tab.reload(),
        }
    }
}

#[test]
fn nobody_is_dropped_or_invented() {
    for seed in 0..12 {
        let mut run = Run { tab: Tab::new(), model: Model::default(), random: Rng::with_seed(seed) };
        run.add_person();
        for _ in 0..150 {
            run.step();
            run.model.check(run.lineup());
        }
    }
}
