//! The words about stored games, files, installing and updating.

use crate::record::{Language, Problem, Restored};

phrases! {
    my_games: "My games", "Mine partier";
    no_games: "No games yet. Each one that you start is kept here.", "Ingen partier ennå. Alle du starter, blir liggende her.";
    move_number(number): "Move {number}", "Trekk {number}";
    show_more: "Show more", "Vis flere";
    games_as_file: "Save all as a file", "Lagre alle som fil";
    games_from_file: "Open a file", "Åpne en fil";
    file_hint: "A file carries your games to another device, or keeps a spare copy.", "Med en fil kan du flytte partiene til en annen enhet, eller ha en kopi i reserve.";
    restored_counts(added, known): "Games added: {added}. Already here: {known}.", "Partier lagt til: {added}. Fantes fra før: {known}.";
    restored_damaged(count): " Unreadable, but kept: {count}.", " Uleselige, men tatt vare på: {count}.";
    file_refused(why): "The file was not opened, and nothing has changed. {why}", "Filen ble ikke åpnet, og ingenting er endret. {why}";

    damaged: "This game cannot be read", "Dette partiet kan ikke leses";
    damaged_is_kept: "It is kept as it is.", "Det blir liggende urørt.";
    download_raw: "Download it", "Last det ned";
    open_beginning(moves): "Open up to move {moves}", "Åpne til og med trekk {moves}";
    open_setup: "Start it again", "Start det på nytt";
    garbled: "The text is not a Hjørne game.", "Teksten er ikke et Hjørne-parti.";
    cut_short: "The end is missing.", "Slutten mangler.";
    too_large: "It is too large.", "Det er for stort.";
    newer: "It comes from a newer version. Update Hjørne to open it.", "Det kommer fra en nyere versjon. Oppdater Hjørne for å åpne det.";
    unknown_game(name): "There is no edition or plan called “{name}”.", "Det finnes ingen utgave eller form som heter «{name}».";
    player_count(edition, count): "{edition} has no game for {count}.", "{edition} kan ikke spilles av {count}.";
    unreadable_move(number): "Move {number} cannot be read.", "Trekk {number} kan ikke leses.";
    illegal_move(number, paint, rule): "Move {number}, by {paint}, breaks a rule: {rule}", "Trekk {number}, av {paint}, bryter en regel: {rule}";

    not_saved: "Not saved: this browser’s storage is full or blocked.", "Ikke lagret: lageret i nettleseren er fullt eller sperret.";
    save_as_file: "Save as a file", "Lagre som fil";
    kept_both: "This game was also changed in another tab. Both versions are under My games.", "Partiet ble også endret i en annen fane. Begge versjonene ligger under Mine partier.";

    ready_offline: "Ready to play offline", "Klar til å spille uten nett";
    update_ready: "A new version is ready.", "En ny versjon er klar.";
    update: "Update", "Oppdater";
    install: "Install", "Installer";
    install_title: "Put Hjørne on the Home Screen", "Legg Hjørne på Hjem-skjermen";
    install_share: "Tap Share in Safari’s toolbar.", "Trykk på Del i verktøylinjen i Safari.";
    install_add: "Choose Add to Home Screen.", "Velg Legg til på Hjem-skjerm.";
    install_why: "Safari forgets a site, and its games, after a week without a visit. It does not forget an installed app.", "Safari glemmer et nettsted, og partiene der, etter en uke uten besøk. En installert app blir ikke glemt.";
    install_carry: "The installed app has storage of its own. To bring your games along, save them as a file here, and open it there under My games.", "Den installerte appen har sitt eget lager. Vil du ha med partiene, lagrer du dem som fil her og åpner filen der, under Mine partier.";
}

impl Language {
    pub(in crate::ui) fn problem(self, problem: &Problem) -> String {
        match problem {
            Problem::Garbled => self.garbled().to_owned(),
            Problem::CutShort => self.cut_short().to_owned(),
            Problem::TooLarge => self.too_large().to_owned(),
            Problem::Newer => self.newer().to_owned(),
            Problem::UnknownGame(unknown) => match unknown.lacking {
                Some((edition, players)) => self.player_count(self.edition(edition), players),
                None => self.unknown_game(&unknown.name),
            },
            Problem::PlayerCount(edition, players) => self.player_count(self.edition(*edition), *players),
            Problem::UnreadableMove { number } => self.unreadable_move(number),
            Problem::IllegalMove { number, paint, breach } => {
                self.illegal_move(number, self.paint(*paint), self.refusal(*breach))
            }
        }
    }

    pub(in crate::ui) fn restored(self, restored: Restored) -> String {
        let damaged =
            if restored.damaged > 0 { self.restored_damaged(restored.damaged) } else { String::new() };
        self.restored_counts(restored.added, restored.known) + &damaged
    }
}
