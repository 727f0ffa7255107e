### Deutsch
###
### piece = Stein, square = Quadrat (of a piece) and Feld (of the board), cube = Würfel, corner = Ecke, edge = Kante,
### face = Fläche, board = Brett, plan = Bauplan, place = legen, spot = Stelle, seat = Platz, side = Seite,
### move = Zug, on turn = dran (am Zug on the study board), game = Partie, pass = aussetzen, out = raus,
### turn = drehen, flip = wenden, tip over = kippen, edition = Ausgabe, level = Stufe, draw = unentschieden,
### hint = Tipp, aids = Hilfen, coach = Trainer, head start = Vorsprung, standings = Rangliste, ladder = Stufen (Aufstieg),
### record = Protokoll, backup = Sicherung, position = Stellung, variation = Variante, study = Analyse,
### review = Auswertung, forecast = Prognose, engine = Engine, puzzle = Rätsel, lesson = Lektion

## The language, and what shows before the game has started

language-name = Deutsch
intl-locale = de
boot-loading = Lädt …
boot-failed = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
boot-crashed = Etwas ist schiefgegangen. Gespeicherte Partien sind sicher.
boot-old = Dieser Browser ist zu alt für das Spiel. Es braucht Safari 16.4, Chrome 97 oder Firefox 102, mit eingeschaltetem WebAssembly.
boot-reload = Neu laden

## Names

blue = Blau
yellow = Gelb
red = Rot
green = Grün
purple = Lila
orange = Orange
fox = Fuchs
owl = Eule
frog = Frosch
cat = Katze
bear = Bär
rabbit = Hase
penguin = Pinguin
pig = Ferkel
qualified = { $name } ({ $detail })
left-screw = Linke Schraube
right-screw = Rechte Schraube
piece-of-squares =
    { $size ->
        [1] 1 Quadrat
       *[other] { $letter }-Form, { $size } Quadrate
    }
piece-of-triangles =
    { $size ->
        [1] 1 Dreieck
       *[other] { $letter }-Form, { $size } Dreiecke
    }
piece-of-cubes = { $letter }-Form, { $size } Würfel
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Ecke an Ecke, nie Kante an Kante
new-game = Neue Partie
start-game = Partie starten
play = Spielen
play-again = Noch einmal
go-on = Weiterspielen
unfinished-is-kept = Deine angefangene Partie bleibt unter „Meine Partien“.
which-edition = Ausgabe
other-games = Andere Spiele
for-the-youngest = Für die Jüngsten
players = Spieler
player-range = { $fewest }–{ $most } Spieler
count-of-players = { $count } Spieler
minutes = { $count } Min.
minute-range = { $least }–{ $most } Min.
how-to-play = Spielart
more-choices = Mehr
play-together = Zusammen
against-computer = Gegen den Computer
learn = Lernen
which-level = Stufe
lineup = Sitzordnung
add-computer = Computer hinzufügen
take-out = Aus dem Spiel nehmen
tap-a-face = Tippe auf die Gesichter aller, die mitspielen.
no-room = Vier können mitspielen. Tippe auf jemanden, um Platz zu machen.
sitting-out = { $edition } ist für { $count }. Pause für: { $names }.
with-friend = Mit jemandem in der Ferne
friend-hint = { $names }: auf einem anderen Gerät. Nach jedem Zug sendest du einen Link.
seat-of = Wo Spieler { $number } sitzt
which-picture = Bild
no-picture = Kein Bild
which-colour = Farbe
colour-number = Farbe { $number }
who-begins = Wer beginnt
begins = { $name } beginnt
draw-lots = Auslosen
kind-of-score = Wertung
standard-score = Standard
standard-score-hint = Punkte für alles Gelegte, dazu mögliche Boni.
simple-score = Einfach
simple-score-hint = Punkte für alles Gelegte, ohne Bonus.
around-table = Rund um den Tisch
around-table-hint = Für ein Tablet, das flach liegt: Jeder Platz zeigt zu seinem Spieler.
free-start = Freier Start
free-start-hint = Jedes freie Startfeld geht. Sonst hat jede Farbe ihr eigenes.
own-starts = Feste Startfelder
bottom-edge = Unten
left-edge = Links
top-edge = Oben
right-edge = Rechts
colour-each = Je eine Farbe
colour-each-hint = Alle spielen für sich.
teams = Zwei Teams
teams-hint = Spieler 1 und 3 gegen 2 und 4.
shared-colour = Eine Farbe teilen
shared-colour-hint = Die vierte Farbe legt ihr abwechselnd. Sie zählt für niemanden.
one-takes-two = Einer nimmt zwei
one-takes-two-hint = Spieler 1 hat zwei Farben und bekommt ihren Durchschnitt.
two-colours-each = Je zwei Farben
two-colours-each-hint = Jeder hat zwei Farben und bekommt die Summe.
solitaire = Solo
solitaire-hint = Du spielst alle vier Farben. Kannst du alle Steine legen?
short-game = Kurze Partie
short-game-hint = Jeder Stein einmal.
doubles = Doppelt
doubles-hint = Jeder Stein zweimal, wie in der Schachtel.
which-plan = Bauplan
tower = Turm
corner = Ecke
steps = Treppe
pyramid = Pyramide
plan-hint = Ihr baut in dieser Form. Was man von oben sieht, zählt.
menu = Menü
first-screen = Startseite
settings = Optionen
close = Schließen
done = Fertig
back = Zurück
end-game = Partie jetzt beenden
language = Sprache
language-missing = Die Sprache konnte nicht geladen werden. Versuch es noch einmal, wenn das Gerät online ist.
browsers-language = Wie im Browser
theme = Aussehen
automatic = Auto
light = Hell
dark = Dunkel
symbols = Ein Symbol auf jeder Farbe
aids = Hilfen
junior-aids = Hilfen in Junior
anchors = Zeigen, wo ich anlegen kann
dimming = Steine ohne Platz blass zeigen
fitting = Tippen dreht den Stein passend
coordinates = Koordinaten
tempo = Tempo der Computer
slow = Langsam
usual = Normal
quick = Schnell
snapping = An erlaubten Stellen einrasten

## People

people = Personen
who-plays = Wer spielt?
everyone = Alle { $count }
guest = Gast
new-person = Neue Person
no-people = Trag ein, wer hier spielt. Jede Person bekommt ein Bild, eine Farbe, eigene Hilfen und einen Platz in der Rangliste.
people-hint = Tippe auf eine Person, um Name, Aussehen oder Hilfen zu ändern, sie zusammenzuführen oder zu entfernen.
name = Name
names-hint = Ein Bild genügt. Bei mehreren Personen trenne die Namen mit Kommas.
favourite-colour = Lieblingsfarbe
aids-of = Hilfen für { $name }
change-person = Person bearbeiten
save = Speichern
remove = Entfernen
merge = Zusammenführen
have-met = { $one } und { $other } waren in derselben Partie. Vielleicht sind es also zwei Personen.
merge-anyway = Trotzdem zusammenführen
team = Team { $number }
merge-hint = Wer ist dieselbe Person wie { $name }? Sie bekommt alle Partien.
merge-with = Mit { $name } zusammenführen
name-is-taken = Es gibt schon jemanden namens { $name }.
roster-is-full = Es ist Platz für { $most } Personen. Entferne erst eine, führe zwei zusammen oder spiele als Gast.
was-removed = { $name } wurde entfernt. Die Partien bleiben.
was-merged = Die Partien von { $gone } gehören jetzt { $kept }.
people-left-out = Es ist Platz für { $most } Personen. Ausgelassene Namen: { $count }. Ihre Partien bleiben.
roster-is-damaged = Die Personenliste war beschädigt. Sie wurde beiseitegelegt und aus den Namen in den Partien neu erstellt.
file-roster-is-damaged = Die Personenliste der Datei ist beschädigt. Die Namen kommen aus ihren Partien.
file-roster-is-too-large = Die Personenliste der Datei ist größer als die erlaubten { $most } MB. Die Namen kommen aus ihren Partien.
is-same-person = Ist das dieselbe Person?
on-this-device = Auf diesem Gerät
in-link-or-file = Im Link oder in der Datei
same-person = Ja, dieselbe
someone-else = Nein, jemand anderes
all-the-same = Ja für alle: { $names }
people-added = Neue Personen: { $names }.
people-recognised = Dieselben Personen wie hier: { $names }.
people-renamed = Neue Namen: { $names }.
people-merged = Zusammengeführt: { $names }.
people-edited = Bild, Farbe oder Hilfen geändert: { $names }.
seat-called = Platz { $number }: { $name }
seat-number = Platz { $number }

## Computer players

sprout = Küken
learner = Lehrling
buddy = Kumpel
trickster = Schlingel
expert = Profi
master = Meister
legend = Legende
match-me = So gut wie ich
starts-gently = Der Computer fängt leicht an, auf Stufe { $level } von 7, und passt sich nach jeder Partie an.
matches-you = Der Computer spielt auf Stufe { $level } von 7, passend zu deinen bisherigen Partien.
matches-person = Der Computer spielt auf Stufe { $level } von 7, passend zu { $name }.
plays-next-as = In der nächsten Partie spielt der Computer als { $level }.
network-missing = Dem Computer fehlt eine Datei. Prüfe die Verbindung.
network-damaged = Eine Datei ist beschädigt. Geh online, um sie neu zu laden.
engine-loading = Der Computer lädt noch eine Datei, die er braucht.
robot = Computer
person = Mensch
who-is = Wer ist Spieler { $number }
take-over-hint = Wer einen Platz übernimmt, bekommt das Ergebnis. Es gilt als mit Hilfe gespielt.
thinking = Überlegt …
paused = Angehalten
pause = Pause
finish-at-once = Gleich zum Ende
only-computers = Nur Computer können noch legen.
is-decided = Die Punkte stehen fest. Nur die geteilte Farbe kann noch legen.
try-while-waiting = Beim Warten kannst du Steine ausprobieren.
not-yet = Warte, bis du dran bist.
hint = Tipp
computer-failed = Der Computer antwortet nicht.
try-again = Noch einmal

## Head starts, time, series, and playing by link

head-start = Vorsprung
head-start-of = Vorsprung für { $name }
head-start-hint = In Punkten, von 0 bis { $most }.
head-start-limit = Der Vorsprung ist eine ganze Zahl von 0 bis { $most } Punkten.
would-have-evened = Ein Vorsprung hätte eure letzten Partien ausgeglichen: { $shares }.
use-head-start = Übernehmen
time = Zeit
no-time = Aus
hourglass = Sanduhr
clock = Uhr
hourglass-hint = Sie wird für jeden Zug umgedreht. Läuft sie ab, wirst du nur erinnert.
clock-hint = Wer keine Zeit mehr hat, legt nicht mehr.
time-for-turn = Pro Zug
time-for-side = Pro Seite
increment = Bonus pro Zug
seconds = { $count } s
time-stands = Die Zeit steht still.
time-is-up = Die Zeit ist um. Legst du einen Stein?
has-timed-out = Die Zeit für { $names } ist um.
series = Serie
open-series = Ohne Ende
best-of-three = Best of 3
best-of-five = Best of 5
start-each = Jeder beginnt einmal
leads = { $name } führt { $score }
partners-lead = { $names } führen { $score }
share-lead = { $names } führen gleichauf, { $score }
is-level = Es steht { $score }
takes-series = Die Serie geht an { $name }, { $score }
share-series = { $names } teilen sich den Seriensieg, { $score }
series-ends-level = Die Serie endet unentschieden, { $score }
new-series = Neue Serie
game-of = Partie { $number } von { $length }
game-number = Partie { $number } in Folge
after-games = { $standing } nach Partie { $games } von { $length }
stands-in = { $level } spielt
by-link = Per Link
by-link-hint = Auf einem anderen Gerät. Nach jedem Zug sendest du einen Link.
plays-by-link = Spielt per Link
waiting-for = Warten auf { $name }.
send-to = An { $name } senden
copy-for = Link für { $name } kopieren
maybe-by-link = Spielst du mit jemandem per Link?
invites-you = { $name } lädt dich zum Spielen ein
invitation-move = Leg einen Stein, wenn du dran bist.
invitation-send = Schick dann in einer Nachricht einen Link zurück.
invitation-open = Öffne den Link, den du bekommst, und spiel weiter.
choose-seat = Wähle deinen Platz
who-is-here = Wer spielt hier?
who-is-here-hint = Die anderen ziehen dann auf ihren eigenen Geräten, und ihr sendet euch Links.
all-are-here = Wir teilen uns dieses Gerät
move-is-copied = Der Link ist kopiert. Füge ihn in eine Nachricht ein.

## Playing. The line of news is narrow on a phone, so keep its sentences short

board = Brett
hand = Deine Steine
scores = Punkte
turn-left = Links drehen
turn-right = Rechts drehen
flip = Wenden
tip = Kippen
next-here = Nächste Lage, die hier passt
view-left = Ansicht nach links drehen
view-right = Ansicht nach rechts drehen
confirm = Stein legen
undo = Rückgängig
redo = Wiederholen
more-pieces = Mehr Steine
nudge-pad = Pfeilknöpfe
up = Hoch
down = Runter
left = Links
right = Rechts
next-spot = Nächste passende Stelle
previous-spot = Vorige passende Stelle
copies = { $piece }, noch { $count }
without-room = { $piece }, passt nirgends
your-turn = Du bist dran
your-turn-with = Dein Zug mit { $paint }
your-turn-shared = Dein Zug mit { $paint } (geteilt)
shared = Geteilt
out = fertig
pick-piece = Wähle einen Stein und zieh ihn aufs Brett.
pick-or-draw = Wähle einen Stein oder zeichne ihn aufs Brett.
pick-first-piece = Wähle einen Stein und leg ihn auf einen Ring.
pick-piece-for-own-ring = Wähle einen Stein und leg ihn auf den Ring deiner Farbe.
show-where = Zeig auf dem Brett, wo er hin soll.
it-fits = Passt! Leg ihn mit dem Haken.
it-fits-click = Passt! Klicke, um ihn zu legen.
fit-number = { $number } von { $count }
it-fits-in-ways = Passt! Tippe noch mal für eine andere Lage.
it-fits-in-ways-click = Passt! Klicke zum Legen oder wähle eine andere Lage.
next-way = Andere Lage, die hier passt
no-such-shape = Kein Stein hat diese Form. Fahr über alle seine Felder.
not-in-hand = Diesen Stein hast du nicht.
whole-board = Ganzes Brett zeigen
back-to-own = Zurück zu deinen Steinen
pick-first = Wähle zuerst einen Stein.
fits-nowhere = Dieser Stein passt jetzt nirgends.
lot-fell-on = Das Los fiel auf { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
has-no-room = { $name } hat { $pieces } gelegt! Jetzt ist kein Platz mehr.
have-no-room = { $names } haben zusammen { $pieces } gelegt! Jetzt ist kein Platz mehr.
has-no-start = { $name } hat diesmal keinen Platz zum Anfangen.
has-placed-all = { $name } hat alle Steine gelegt!
shared-is-done = Die gemeinsame Farbe ist fertig.
took-back = Zug von { $name } zurückgenommen.
resumed = Die Partie geht weiter.
refused-turn = Diese Farbe ist nicht dran.
refused-piece = Der Stein ist nicht im Vorrat oder ragt über das Brett.
refused-occupied = Ein anderer Stein ist im Weg.
refused-start = Dein erster Stein muss einen Ring bedecken.
refused-own-start = Dein erster Stein muss den Ring deiner Farbe bedecken.
refused-edge = Nie Kante an Kante mit deiner Farbe.
refused-corner = Der Stein muss deine Farbe Ecke an Ecke berühren.
refused-outside = Jeder Würfel muss im Bauplan liegen.
refused-gap = Unter einem Würfel darf keine Lücke sein.
refused-solid-start = Dein erster Stein muss auf dem Tisch stehen, an einem anderen Stein.
refused-face = Der Stein muss deine Farbe Fläche an Fläche berühren.
pieces-left = Übrige Steine
pieces-of = Steine: { $name }
together = Zusammen: { $score }

## The coach, hints and tips

coach = Trainer
coach-for = Trainer für Spieler { $number }
take-advice = Zug des Trainers testen
corners-only = Nur Ecke an Ecke.
bigger-fits = Ein größerer Stein passt. Leg die großen zuerst.
get-nearer = Du kannst näher zur Mitte kommen.
keep-more-corners = Du kannst mehr Ecken zum Anlegen haben.
close-more-corners = Du kannst mehr fremde Ecken versperren.
show-more-cubes = Du kannst von oben mehr von deiner Farbe zeigen.
cover-more-cubes = Du kannst mehr fremde Würfel bedecken.
keep-more-footholds = Du kannst mehr Stellen zum Bauen haben.
take-more-footholds = Du kannst den anderen weniger Stellen zum Bauen lassen.
hint-plain = Wie wär’s damit? Drück zum Legen den Haken.
hint-centre = Wie wär’s damit? So geht es zur Mitte.
hint-covers = Wie wär’s damit? Das bedeckt fremde Würfel.
hint-blocks = Wie wär’s damit? Das versperrt fremde Ecken.
hint-crowds = Wie wär’s damit? Das nimmt den anderen Stellen zum Bauen.
hint-big = Wie wär’s damit? Kein größerer Stein passt.
hint-opens = Wie wär’s damit? Das gibt dir mehr Ecken.
hint-spreads = Wie wär’s damit? Das gibt dir mehr Stellen zum Bauen.
reach = Raum jeder Farbe zeigen
reach-hint = Getönt: wer zuerst hinkommt. Tupfen: wer bald hinkommt.
sounds = Töne und Vibration
read-aloud = Vorlesen
read-aloud-hint = Eine Stimme sagt die Namen und was zu tun ist.
no-voice = Dieses Gerät hat keine Stimme für diese Sprache, darum wird nichts vorgelesen.
what-to-play = Was möchtest du spielen?
beginners-tips = Anfängerfehler und Tricks
mistake-edge = Eigene Steine Kante an Kante
mistake-big = Große Steine zu lange behalten
mistake-home = Nur nah am Start bauen
mistake-hidden = Bauen, wo man es nicht sieht
mistake-block = Vergessen, dass andere blockieren können
big-first = Leg die großen Steine früh und heb den kleinsten bis zum Schluss auf.
head-for-centre = Bau zur Mitte hin.
build-on-top = Bau so, dass man deine Farbe von oben sieht, und bedecke die anderen.
keep-corners = Halte dir mehrere Ecken offen und versperre die der anderen.
keep-footholds = Halte dir mehrere Stellen zum Bauen frei und nimm den anderen ihre.
worse = Schlechter
better = Besser
big-left = Am Schluss finden sie selten Platz
small-left = Die passen in kleine Lücken
at-home = Schnell eingesperrt
at-centre = Platz nach allen Seiten
one-corner = Nur eine Ecke zum Anlegen
many-corners = Zu viele zum Versperren
about-coach = Der Trainer weist in der Partie darauf hin. Schalte ihn am Platz eines Spielers ein oder im Menü unter „Spieler“.

## The end of a game

wins =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
draw = Unentschieden!
solved = Alle Steine gelegt!
game-over = Partie zu Ende
ended-early = Vorzeitig beendet
well-played = Ihr wart alle toll!
final-scores = Endstand
counting = Wird gezählt …
skip-counting = Zählen überspringen
placed-of = { $placed } von { $all } gelegt
box-score-of = Laut Schachtel: { $score }
simple-score-of = Einfache Wertung: { $score }
box-score-rule = Laut Schachtel zählt jedes übrige −1.
simple-score-rule = Die einfache Wertung sagt, wie viele übrig sind.
squares-left =
    { $count ->
        [one] { $count } Quadrat übrig
       *[other] { $count } Quadrate übrig
    }
triangles-left =
    { $count ->
        [one] { $count } Dreieck übrig
       *[other] { $count } Dreiecke übrig
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } Stein übrig
       *[other] { $count } Steine übrig
    }
seen-from-above = Von oben zu sehen
all-placed = Alle Steine gelegt
smallest-last = Der kleinste zuletzt
mean-of-two = Bei zwei Farben zählt der Durchschnitt.
counts-for-nobody = Die geteilte Farbe { $paint } zählt für niemanden.
rematch = Revanche
send-result-hint = Sende das Ergebnis, damit alle sehen, wie es ausging.
counts-for-none = Weniger als die Hälfte der Steine wurde gelegt, darum zählt die Partie für niemanden.
played-on-not-counted = Diese Partie wurde aus einer anderen weitergespielt, darum zählt sie nicht für die Rangliste.
set-up-not-counted = Diese Partie begann mit einer aufgebauten Stellung, darum zählt sie nicht für die Rangliste.
first-without-head-start = Ohne den Vorsprung vorn: { $names }.
ran-out-of-time = Die Zeit für { $names } ist abgelaufen.
with-help = Mit Hilfe
not-counted = Nicht in der Rangliste
praise-personal-best = Persönlicher Rekord!
praise-five-squares = Alle Fünfersteine gelegt!
praise-six-triangles = Alle Sechsersteine gelegt!
praise-four-cubes = Alle Vierersteine verbaut!
praise-most-pieces = Die meisten Steine gelegt!
praise-crossed = Quer über das ganze Brett!
praise-highest = Ganz oben auf dem Bau!
praise-last-piece = Den letzten Stein der Partie gelegt!
praise-big-start = Mit drei großen Steinen begonnen!
praise-met-everyone = Alle anderen Farben getroffen!
praise-middle = Bis genau in die Mitte!
praise-pieces = { $pieces } gelegt!
praise-took-part = Danke fürs Mitspielen!
gold-star-against = Goldstern gegen { $level }
silver-star-against = Silberstern gegen { $level }
first-win = { $name } hat { $level } zum ersten Mal besiegt!
first-win-without-help = { $name } hat { $level } zum ersten Mal ohne Hilfe besiegt!
next-level = Als Nächstes wartet { $level }.
top-of-ladder = Höher geht es nicht!

## What only a screen reader says

piece-in-hand = Der Stein in der Hand
fits-at = Passt auf { $cells }.
does-not-fit-at = Passt nicht auf { $cells }.
placed-at = { $what }, auf { $cells }.
on-the-board = Auf dem Brett
has-not-begun = { $paint } hat noch nicht begonnen.
covers = { $paint } bedeckt { $cells }.
can-go-on-from = Kann auf { $cells } anlegen.
next-legal = Nächster erlaubter Zug
previous-legal = Voriger erlaubter Zug
move-up = Stein nach oben schieben
move-right = Stein nach rechts schieben
move-down = Stein nach unten schieben
move-left = Stein nach links schieben

## Lessons and puzzles

learn-to-play = Spielen lernen
learn-basics = Spielen lernen in zwei Minuten
learn-edition = { $edition } spielen lernen
learn-differences = Lerne, was in { $edition } anders ist
step-of = Schritt { $number } von { $count }
skip-step = Überspringen
start-again = Von vorn
next = Weiter
play-a-game = Partie spielen
correct = Richtig
incorrect = Falsch
tap-until-in-dashes = Tippe weiter, bis er im Umriss liegt.
try-the-dashes = Das war auch erlaubt. Leg ihn jetzt in den Umriss.
teach-start = Beginne in einer Ecke. Zieh den Stein dorthin.
teach-corner = Leg den nächsten Stein Ecke an Ecke an deinen.
teach-edge = Nie Kante an Kante. Schieb ihn so, dass sich nur Ecken berühren.
teach-others = Andere Farben darfst du berühren. Leg ihn an Gelb.
teach-twist = Dreh und wende den Stein, bis er in den Umriss passt.
teach-fit = So geht es schneller: Wähle den Stein und tippe, wo er hin soll.
teach-draw = Oder zeichne die Form nach, ohne abzusetzen.
teach-block = Gelb hat nur eine Ecke zum Anlegen. Bedecke sie!
teach-count = Leg den letzten Stein, der passt.
teach-rings = Beginne auf einem freien Ring. Steine haben sechs Lagen.
teach-tip = Eine Spitze an einer Kante zählt auch als Ecke. Probier es aus.
teach-table = Beginne auf dem Tisch, direkt an Gelb. Zieh den Stein dorthin.
teach-face = Leg den nächsten Stein Fläche an Fläche an deinen.
teach-gap = Schieb ihn so, dass jeder Würfel auf etwas liegt.
teach-standing = Kipp den Stein, sodass er aufrecht steht.
teach-next-fit = Geh die passenden Lagen durch, bis er im Umriss liegt.
teach-view = Dreh die Ansicht und bau hinter der Mauer.
teach-height = Die Zahl zeigt, wie hoch dein Stein reicht. Bau bis ganz oben: 4.
teach-cover = Nur was man von oben sieht, zählt. Bedecke Gelb!
taught-start = Der erste Stein bedeckt eine Ecke des Bretts.
taught-corner = Jeder neue Stein berührt deine Farbe an einer Ecke.
taught-edge = Deine Steine liegen nie Kante an Kante.
taught-others = Andere Farben darfst du überall berühren.
taught-twist = Jeden Stein kannst du drehen und wenden.
taught-fit = Tippen dreht den Stein passend. Tippe noch mal für eine andere Lage.
taught-draw = Zeichne einen Stein, und er kommt von selbst.
taught-block = Gelb ist blockiert und setzt ab jetzt aus. Das kann dir auch passieren.
taught-count = Niemand kann mehr legen. Jedes gelegte Quadrat ist ein Punkt. Wer mehr hat, gewinnt.
taught-rings = Trigon beginnt auf den Ringen, nicht in den Ecken.
taught-tip = Eine Spitze darf deine Farbe überall berühren. Der Rest ist wie immer.
taught-table = Dein erster Stein steht auf dem Tisch, an einem anderen, wenn schon einer da ist.
taught-face = Jeder neue Stein berührt deine Farbe mit einer Fläche.
taught-gap = Keine Lücken, und nichts ragt aus dem Glas.
taught-standing = Jeden Stein kannst du drehen und kippen.
taught-next-fit = Dieser Knopf zeigt jede Lage, in der der Stein an eine Stelle passt.
taught-view = Die Ansicht drehst du mit den Knöpfen oder durch Wischen.
taught-height = Ein Würfel ganz oben im Glas bekommt einen Ring. Niemand kann ihn bedecken.
taught-cover = Jeder deiner Würfel, den man von oben sieht, zählt +1, jeder übrige Stein −1.
puzzles = Rätsel
puzzle-of-today = Rätsel des Tages
puzzle-number = Rätsel { $number }
no-streak = Löse jeden Tag eins und bleib dran
solved-today = Heute gelöst
solved-yesterday = Gestern gelöst. Schaff zwei Tage in Folge!
days-in-a-row =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
keep-streak =
    { $days ->
        [one] { $days } Tag in Folge. Weiter so!
       *[other] { $days } Tage in Folge. Weiter so!
    }
all-puzzles = Alle Rätsel
the-path = Der Weg
summit = Die Stärksten
back-to-path = Zum Weg
who-is-learning = Wer lernt?
step-done = geschafft
step-skipped = übersprungen
stars-in-all = Sterne: { $count }
offer-progress = Jemand hat hier als Gast geübt. Warst du das, { $name }?
take-progress = Ja, übernehmen
leave-progress = Nein
progress = Fortschritt
characters-beaten = Besiegte Gegner
level-over-time = Stufe im Verlauf
no-level-yet = Partien gegen den Computer und Rätsel zeichnen hier eine Kurve.
streak-length = Tage in Folge mit dem Tagesrätsel: { $count }
best-games = Beste Partien
idea-corners = Steine, die du Ecke an Ecke gelegt hast: { $count }.
idea-big = In { $count } deiner ersten fünf Züge hast du einen der größten Steine gelegt.
idea-centre = Mit Stein Nummer { $number } hast du die Mitte erreicht.
idea-free-corners = So viele freie Ecken hattest du höchstens auf einmal: { $count }.
idea-block = Ecken, die du deinen Gegnern versperrt hast: { $count }.
idea-slip = So oft bist du durch eine Mauer geschlüpft: { $count }.
idea-single-saved = Du hast das Einzelquadrat bis ganz zum Schluss aufgehoben.
idea-single-used = Du hast das Einzelquadrat bis Zug { $number } aufgehoben.
idea-ending = Quadrate, die du in deinen letzten drei Zügen gelegt hast: { $count }.
idea-cubes = Deine Würfel, die von oben zu sehen sind: { $count }.
idea-unused = Der Trick dieses Kapitels kam diesmal nicht vor. Achte in der nächsten Partie darauf!
solved-of = { $solved } von { $count } gelöst
easy = Leicht
medium = Mittel
hard = Schwer
next-puzzle = Nächstes Rätsel
puzzle-rating = Deine Rätselwertung
puzzles-failed = Die Rätsel konnten nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
puzzle-theme-star = Erreiche den Stern
puzzle-theme-block = Blockieren
puzzle-theme-slip = Durchschlüpfen
puzzle-theme-order = Die richtige Reihenfolge
puzzle-theme-corner = Eine Ecke freihalten
puzzle-theme-bonus = Bonus
puzzle-theme-quiet = Stiller Zug
puzzle-theme-ending = Gewinne das Endspiel
right-move = Genau!
chapter-corners = Ecke an Ecke
chapter-big-first = Große Steine zuerst
chapter-centre = Ab zur Mitte
chapter-keep-corners = Ecken frei halten
chapter-block = Blockieren
chapter-slip-through = Durchschlüpfen
chapter-single-square = Den Einer aufheben
chapter-ending = Das Endspiel gewinnen
goal-star = Bedecke den Stern.
goal-stars = Bedecke alle Sterne.
goal-reach = Erreiche den Stern mit möglichst wenigen Steinen.
goal-slip = Schlüpf durch die Mauer und bedecke den Stern.
goal-all = Leg alle deine Steine.
goal-bonus = Leg alle Steine, den kleinsten zuletzt.
goal-keep = Halte Platz für deinen nächsten Stein frei, egal was der Gegner tut.
goal-block = Lass den Gegner nicht zum Stern.
goal-win = Hol am Ende die meisten Punkte.
your-colours = Du spielst { $paints }.
piece-limit = Erlaubte Steine: { $count }.
pieces-needed = Nötige Steine: { $count }.
best-lead = Größter möglicher Vorsprung: { $points }.
stars-at = Sterne: { $cells }.
marked-piece = Markierter Stein: { $piece }.
ring-at = Ring: { $cell }.
stars-earned = Sterne: { $count } von 3
hint-piece = Versuch den markierten Stein.
hint-corner = Leg ihn so, dass er den Ring bedeckt.
hint-move = Leg ihn in den Umriss.
hint-went-back = Gehen wir ein Stück zurück.
missed-star = Diesen Stern kannst du nicht mehr bedecken.
no-room-left = Dafür ist kein Platz mehr.
single-too-early = Heb den kleinsten Stein bis zuletzt auf.
star-taken = Der Gegner hat den Stern erreicht.
not-ahead = Das reicht nicht zum Sieg.
can-use-fewer = Es geht auch mit weniger Steinen.
can-win-by-more = Du kannst noch höher gewinnen.
try-without-hints = Ohne Tipp gibt es drei Sterne.
refuted = Nach diesem Gegenzug gewinnst du nicht mehr.
puzzle-solved = Gelöst!
solved-with-help = Schaff es an einem anderen Tag ohne Tipp, dann gilt es als gelöst.

## The rules page

rules = Regeln
aim = Bring so viele deiner Steine aufs Brett, wie du kannst, und lass den anderen keinen Platz.
allowed = Erlaubt
not-allowed = Nicht erlaubt
what-you-need = Das braucht ihr
need-original = Ein Brett mit 20 × 20 Feldern und vier Farben. Jede Farbe hat 21 Steine aus einem bis fünf Quadraten, zusammen 89 Quadrate.
need-duo = Ein Brett mit 14 × 14 Feldern und zwei Farben. Jede Farbe hat 21 Steine aus einem bis fünf Quadraten, zusammen 89 Quadrate.
need-trigon = Ein Sechseck aus 486 Dreiecken und vier Farben. Jede Farbe hat 22 Steine aus einem bis sechs Dreiecken, zusammen 110 Dreiecke.
need-junior = Ein Brett mit 14 × 14 Feldern. Zu zweit hat jede Farbe 12 einfache Formen doppelt, zusammen 88 Quadrate. In der kurzen Partie, zu dritt und zu viert hat sie jede Form einmal.
need-to-go = Ein Brett mit 14 × 14 Feldern und vier Farben. Jede Farbe hat 12 Steine, zusammen 44 Quadrate.
ours-junior = Die kurze Partie mit jedem Stein einmal und Junior zu dritt und zu viert sind eigene Ideen von Hjørne. Die Schachtel ist für zwei und enthält jeden Stein doppelt.
ours-to-go = Dieses Brett und diese Steine sind eine eigene Idee von Hjørne, gemacht fürs Handy.
set-up = Vorbereitung
start-in-corner = Wählt eure Farben und macht aus, wer beginnt. Dein erster Stein muss eine freie Ecke des Bretts bedecken.
start-on-ring = Wählt eure Farben und macht aus, wer beginnt. Dein erster Stein muss ein freies Startfeld bedecken. Du erkennst es am Ring.
two-rules = Die zwei Regeln
rule-corner = Jeder neue Stein muss deine Farbe an einer Ecke berühren.
rule-edge = Er darf deine Farbe nie entlang einer Kante berühren.
corner-to-corner = Ecke an Ecke
edge-to-edge = Kante an Kante
not-touching = Ohne Berührung
others-may-touch = Andere Farben dürfen überall anliegen
tip-against-side = Eine Spitze an einer Kante zählt als Ecke
turns = Ablauf
turns-text = Ihr legt im Uhrzeigersinn, pro Zug einen Stein. Du darfst ihn drehen und wenden, aber was liegt, das liegt. Wenn du legen kannst, musst du legen. Wenn nicht, setzt du aus. Die Partie endet, wenn niemand mehr legen kann.
scoring = Wertung
scoring-squares = Jedes gelegte Quadrat ist ein Punkt.
scoring-triangles = Jedes gelegte Dreieck ist ein Punkt.
scoring-bonus = Legst du alle Steine, gibt es +15, und noch +5, wenn der kleinste zuletzt kam. Die höchste Punktzahl gewinnt. Bei Gleichstand teilt ihr euch den Platz.
scoring-box = Laut Schachtel zählt stattdessen der Rest minus, mit denselben Boni. Die Reihenfolge ist gleich, und das Ergebnis zeigt beides.
scoring-simple = Bei der einfachen Wertung gibt es keinen Bonus, und das Ergebnis zeigt auch, wie viel übrig ist.
scoring-junior = Wer die meisten Punkte hat, gewinnt. Bei Gleichstand teilt ihr euch den Platz. Das Ergebnis zeigt auch, wie viel übrig ist.
example-left = Diese zwei sind übrig:
example-last = Alle gelegt, dieser zuletzt:
player-counts = Zu zweit, zu dritt oder zu viert
for-one = Allein spielst du alle vier Farben und versuchst, alle Steine zu legen.
for-two = Zu zweit nehmt ihr je zwei Farben und zählt ihre Punkte zusammen. Jede Farbe ist einzeln dran und hat ihre eigenen Ecken zum Anlegen.
for-two-junior = Zu zweit nehmt ihr je eine Farbe.
for-three = Zu dritt nehmt ihr je eine Farbe und legt abwechselnd die vierte, die für niemanden zählt. Oder einer nimmt zwei Farben und bekommt ihren Durchschnitt. Der Durchschnitt ist eine eigene Regel von Hjørne.
for-three-trigon = Zu dritt nehmt ihr je eine Farbe und spielt auf einem kleineren Brett.
for-four = Zu viert nehmt ihr je eine Farbe. Wer sich gegenübersitzt, kann ein Team bilden und die Punkte addieren.
solid-aim = Ihr baut zusammen. Am Ende soll möglichst viel von deiner Farbe oben liegen.
need-solid = Je eine Farbe für zwei bis vier Spieler. Jede Farbe hat 11 Steine aus zwei bis vier Würfeln. Sie lassen sich beliebig drehen, aber nicht spiegeln: Die zwei Schrauben sind verschiedene Steine.
solid-differs = Diese Ausgabe folgt den Regeln aus der Schachtel und ist anders als die übrigen: Steine berühren sich mit Flächen statt mit Ecken, und wer blockiert ist, ist endgültig raus.
solid-start = Wählt einen Bauplan, in dem ihr baut. Seine Größe hängt davon ab, wie viele mitspielen. Der erste Stein darf überall auf den Tisch. Der erste Stein jeder anderen Farbe muss auf dem Tisch stehen und einen gelegten Stein mit einer Fläche berühren.
solid-rules = Die drei Regeln
face-to-face = Fläche an Fläche
over-gap = Über einer Lücke
outside-plan = Außerhalb des Bauplans
solid-turns = Ihr legt im Uhrzeigersinn, pro Zug einen Stein. Wenn du legen kannst, musst du legen. Wenn nicht, bist du raus, auch wenn später wieder Platz entsteht. Die Partie endet, wenn alle raus sind.
solid-scoring = Schau genau von oben. Jeder Würfel deiner Farbe, den du siehst, zählt +1, und jeder Stein, den du übrig hast, −1. Die höchste Punktzahl gewinnt. Bei Gleichstand teilt ihr euch den Platz.
solid-example = 7 von oben zu sehen, und diese zwei übrig:
solid-controls = Wähle einen Stein und zeig in einer der beiden Ansichten auf eine Säule: Er fällt, bis er aufliegt. Mit den Knöpfen drehst und kippst du ihn und gehst die Lagen durch, die dort passen. Wische, um das Bauwerk zu drehen. Von oben zeigt eine Zahl, wie hoch der Stein reichen würde, und ein Ring markiert eine volle Säule.
solid-keys = Mit Pfeiltasten und Enter wählst, schiebst und legst du. R dreht, F kippt, N geht die passenden Lagen durch und V dreht die Ansicht.
controls = Steuerung
by-touch = Finger
by-touch-text = Zieh einen Stein aufs Brett, tippe auf ihn und dann auf eine Ecke oder zeichne ihn aufs Brett. Dreh und wende ihn mit den Knöpfen und leg ihn mit dem Haken.
by-mouse = Maus
by-mouse-text = Klicke auf einen Stein und klicke noch einmal, um ihn zu legen. Das Mausrad dreht ihn, ein Rechtsklick wendet ihn.
by-keyboard = Tastatur
by-keyboard-text = Mit Pfeiltasten und Enter wählst, schiebst und legst du. R dreht, F wendet, N findet die nächste passende Stelle, Esc legt den Stein zurück und Strg+Z macht rückgängig.
questions = Häufige Fragen
how-many = Wie viele können mitspielen?
how-many-answer = Zwei bis vier, und Duo ist für zwei. Auf jedem Platz kann ein Computer sitzen. Das Original, Trigon und To Go kannst du auch allein spielen.
two-or-three = Wie spielt man zu zweit oder zu dritt?
two-or-three-answer = Im Original und in To Go nehmt ihr zu zweit je zwei Farben. Zu dritt nehmt ihr je eine und legt abwechselnd die vierte. In Duo und 3D haben alle je eine Farbe.
who-wins = Wer gewinnt?
who-wins-answer = Wer die meisten Punkte hat, wenn niemand mehr legen kann: Alles Gelegte zählt, und in der Standardwertung gibt es einen Bonus, wenn du alles legst, außer in Junior. In 3D gewinnt, wer von oben am meisten zu sehen ist, abzüglich der übrigen Steine.
what-age = Ab welchem Alter?
what-age-answer = Ab sieben. Lesen muss man nicht können, und Junior hat einfachere Steine für jüngere Kinder.
which-differ = Wie unterscheiden sich die Ausgaben?
which-differ-answer = Das Original hat das große Brett. Duo ist ein kurzes Duell aus der Mitte. Trigon hat Dreiecke. Junior hat weniger und einfachere Steine. To Go ist klein genug fürs Handy. In 3D baust du in die Höhe, Fläche an Fläche.
credit = Bernard Tavitian hat Blokus erfunden, das im Jahr 2000 erschien. Das 3D-Spiel hat Stefan Kögl unter dem Namen Rumis erfunden. Blokus ist eine Marke von Mattel. Hjørne ist ein unabhängiges Projekt und wird von Mattel weder hergestellt noch unterstützt.

## Standings and ladders

standings = Rangliste
period = Zeitraum
today = Heute
this-weekend = Dieses Wochenende
last-weekend = Letztes Wochenende
last-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
all-time = Gesamt
no-standings = Hier gibt es noch keine beendeten Partien.
standings-hint = Tippe auf einen Namen für den direkten Vergleich: gewonnen, unentschieden und verloren gegen diesen Spieler. Wurde eine Partie abgebrochen, bevor die Hälfte der Steine lag, zählt sie für niemanden.
who = Spieler
games = Partien
won = Siege
against = Gegen { $name }
ladders-of = Stufen: { $name }
gold-star-hint = Einen Goldstern gibt es, wenn du nach einer ganzen Partie ohne Hilfe vor einem Computer liegst.
silver-star-hint = Einen Silberstern gibt es, wenn du es mit Hilfe schaffst: Tipp, Rückgängig, Trainer, die Engine des Analysebretts, Vorsprung, ein Computer als Partner oder auf deinem Platz, oder wenn ein Mensch oder eine schwächere Stufe für den Gegner zieht.
ladder-details = Details
wins-of = { $wins } von { $games } gewonnen
best-score = Rekord { $score }
best-with-colours = Rekord mit { $count } Farben { $score }
beaten-by = Besiegt, bester Abstand { $margin }
not-beaten = Nicht besiegt
try-level = Gegen { $level } spielen
level-moved = Die Stufe ging von { $first } auf { $now }
other-editions = Noch nicht gespielt

## Stored games, installing and updating

my-games = Meine Partien
no-games = Noch keine Partien. Jede, die du startest, wird hier gespeichert.
move-number = Zug { $number }
show-more = Mehr zeigen
search = Suchen
search-hint = Name, Ausgabe oder Datum
anyone = Alle Personen
any-edition = Alle Ausgaben
state = Status
any-state = Jeder Status
in-progress = Läuft
finished = Beendet
games-found = Gefundene Partien: { $count }
show-all = Alle zeigen
delete = Löschen
games-deleted =
    { $count ->
        [1] Die Partie ist gelöscht.
       *[other] { $count } Partien sind gelöscht.
    }
only-undo = In „Zuletzt gelöscht“ ist kein Platz, darum hilft nur noch „Rückgängig“.
recently-deleted = Zuletzt gelöscht
recently-deleted-count = Zuletzt gelöscht ({ $count })
deleted-hint = Eine gelöschte Partie bleibt { $days } Tage erhalten, außer ihr Platz wird gebraucht.
games-evicted = Der Speicher ist voll. Vorzeitig aus „Zuletzt gelöscht“ entfernte Partien: { $count }.
days-left = Tage übrig: { $days }
bring-back = Zurückholen
brought-back = Die Partie ist wieder unter „Meine Partien“.
damaged = Diese Partie ist nicht lesbar
damaged-is-kept = Sie bleibt, wie sie ist.
download-raw = Herunterladen
open-beginning = Bis Zug { $moves } öffnen
open-setup = Neu starten
not-saved = Nicht gespeichert: Der Speicher dieses Browsers ist voll oder gesperrt.
not-saved-briefly = Nicht gespeichert: kein Platz.
hide-warning = Warnung ausblenden
save-as-file = Als Datei speichern
save-and-clear-out = Alle speichern, { $count } der alten Partien löschen
save-and-clear-out-up-to = Alle speichern, bis zu { $count } der alten Partien löschen
clear-out-hint = Die ältesten beendeten Partien verschwinden. Ihre Ergebnisse zählen weiter in der Rangliste.
is-file-saved = Ist die Datei gespeichert?
look-for-file = Such zuerst diese Datei auf deinem Gerät. Sind die alten Partien gelöscht, gibt es ihre Züge nur noch dort.
save-again = Datei noch einmal speichern
file-is-saved = Datei ist da: Partien löschen
cleared-out = Alle Partien sind in der Datei, also heb sie gut auf. Alte beendete Partien gelöscht: { $count }.
nothing-to-clear-out = Alle Partien sind in der Datei. Es gab keine alten beendeten Partien zum Löschen.
kept-both = Diese Partie wurde auch in einem anderen Tab geändert. Beide Fassungen sind unter „Meine Partien“.
restored-counts = Partien hinzugefügt: { $added }. Schon vorhanden: { $known }.
restored-damaged = Nicht lesbar, aber behalten: { $count }.
restored-results = Ergebnisse gelöschter Partien hinzugefügt: { $count }.
damaged-results = Nicht lesbare Ergebnisse: { $count }.
undo-import = Import zurücknehmen
import-undone = Der Import ist zurückgenommen.
no-room-for = Ohne Platz und darum nur in der Datei: { $count }.
backup-is-cut = Das Ende der Datei fehlt.
loading = Lädt …
ready-offline = Auch offline spielbereit
update-ready = Eine neue Version ist da.
update = Aktualisieren
update-loses-title = Etwas ist nicht gespeichert
update-loses = Beim Aktualisieren lädt die Seite neu, und was nicht gespeichert ist, geht verloren. Speichere es vorher als Datei oder lösche Partien, um Platz zu schaffen.
update-anyway = Trotzdem aktualisieren
install = Installieren
install-title = Hjørne auf den Home-Bildschirm legen
install-share = Tippe im Browser auf „Teilen“. Siehst du es nicht, tippe zuerst auf •••.
install-add = Scrolle nach unten und wähle „Zum Home-Bildschirm“.
install-why = Nach einer Woche ohne Besuch kann der Browser eine Website und ihre Partien vergessen. In der installierten App bleiben sie erhalten.
install-awake = Vor iOS 18.4 kann die installierte App den Bildschirm während einer Partie nicht eingeschaltet lassen.
install-carry = Die installierte App hat ihren eigenen Speicher. Um deine Partien mitzunehmen, speichere sie hier als Datei und öffne diese dort unter „Meine Partien“.

## Files, links and pictures

games-as-file = Alle als Datei speichern
games-from-file = Datei öffnen
file-hint = Die Datei enthält alle deine Partien, Personen und Optionen, als Sicherung oder für ein anderes Gerät. Du kannst auch ein .blksgf-Protokoll öffnen, hierher ziehen oder einfügen.
paste-link = Link einfügen
paste-hint = Füge den Link zu einer Partie ein, den Text eines .blksgf-Protokolls oder Duo-Züge wie 55t6/99t4.
link-or-record = Link oder Protokoll
open = Öffnen
share = Teilen
share-game = Partie teilen
link = Link zur Partie
send-link = Link senden
copy-link = Link kopieren
link-hint = Der Link enthält die ganze Partie. Sende nach jedem Zug einen, um mit jemandem zu spielen, oder scanne den Code, um auf einem anderen Gerät weiterzumachen.
link-copied = Der Link ist kopiert.
link-not-copied = Der Browser hat den Link nicht kopiert. Kopiere ihn aus dem Feld unten.
qr-code = QR-Code des Links
record-file = Protokoll (.blksgf)
picture-file = Bild ({ $kind })
after-move = Nach Zug { $number }
game-added = Die Partie ist jetzt unter „Meine Partien“.
moved-on = Deine Kopie der Partie ist jetzt auf dem neuen Stand.
move-replaced = Der letzte Zug wurde zurückgenommen und ein anderer gemacht. Deine Kopie hat den neuen.
game-known = Du hast diese Partie schon, mit all diesen Zügen.
branched = Diese Partie weicht von deiner Kopie ab. Beide Fassungen sind unter „Meine Partien“.
version-number = Fassung { $number }
game-annotated = Deine Kopie der Partie hat neue Varianten oder Anmerkungen.
link-has-main-line = Ein Link enthält nur die Hauptvariante, ohne andere Varianten, Kommentare und Auswertung. Ein Protokoll enthält auch die Varianten und Kommentare.
without-variations = Varianten, die vor der aufgebauten Stellung beginnen, sind weggelassen.
unshown-variations = Einige Varianten lassen sich nicht zeigen, bleiben aber im Protokoll.
without-early-moves = Züge vor der aufgebauten Stellung werden nicht gezeigt.
games-refused = Nicht hinzugefügt: { $count }. Partie { $number }: { $why }
games-left = Noch in der Datei: { $count }.
add-more = Noch { $count } hinzufügen
refused = Es wurde nichts geöffnet und nichts geändert. { $why }
one-file = Öffne immer nur eine Datei.
is-empty = Der Inhalt ist leer.
no-game = Darin ist kein Protokoll, kein Link und keine Sicherung.
garbled = Der Text ist beschädigt oder keine Hjørne-Partie.
cut-short = Das Ende fehlt.
save-too-large = Zu groß: Eine gespeicherte Partie darf { $most } KB haben.
record-too-large = Zu groß: Ein Protokoll darf { $most } MB haben.
backup-too-large = Zu groß: Eine Sicherung darf { $most } MB haben.
too-many-preset-changes = Die aufgebaute Stellung hat mehr als { $most } Änderungen.
unknown-charset = Der Zeichensatz „{ $name }“ ist unbekannt. Speichere das Protokoll als UTF-8, mit CA[UTF-8].
wrong-charset = Der Text ist kein gültiges { $name }. Speichere die Datei in einem Texteditor als UTF-8. Steht darin CA[…], ändere es in CA[UTF-8].
too-deep = Die Varianten sind mehr als { $levels } Ebenen tief verschachtelt.
newer = Das stammt aus einer neueren Version. Aktualisiere Hjørne, um es zu öffnen.
link-cut-short = Der Link ist abgeschnitten. Kopiere ihn ganz oder lass dir die Partie als Datei senden.
link-changed = Der Link wurde unterwegs verändert oder abgeschnitten. Lass ihn dir noch einmal senden.
nameless = Im Protokoll steht nicht, zu welchem Spiel es gehört.
unknown-game = „{ $name }“ gibt es in Hjørne weder als Ausgabe noch als Bauplan.
player-count = { $edition } gibt es nicht für { $count } Spieler.
unreadable-move = Zug { $number } ist nicht lesbar.
illegal-move = Zug { $number } von { $paint } verletzt eine Regel: { $rule }
unreadable-code = Zug { $number }, „{ $code }“, ist kein Zug aus vier Zeichen.
illegal-code = Zug { $number }, „{ $code }“, verletzt eine Regel: { $rule }
illegal-preset = Ein für { $paint } aufgebauter Stein verletzt eine Regel: { $rule }

## The study board

study = Analysieren
study-board = Analysebrett
study-name = Name der Analyse
study-of =
    { $count ->
        [one] Analyse mit { $count } Zug
       *[other] Analyse mit { $count } Zügen
    }
pieces = Steine
moves = Züge
move-of = Zug { $number } von { $count }
move-in-variation = Variante, Zug { $number }
before-first-move = Der Anfang
named = { $name }: { $what }
move-called = { $paint }, { $piece }, auf { $cells }
first-move = Zum Anfang
previous-move = Voriger Zug
next-move = Nächster Zug
last-move = Zum Ende
previous-variation = Vorige Variante
next-variation = Nächste Variante
autoplay = Züge abspielen
play-on = Ab hier spielen
place-to-vary = Leg einen Stein, um eine Variante zu beginnen.
more-moves = Weitere Züge: { $count }
comment = Kommentar
promote = Variante aufwerten
delete-line = Diesen Zug und alle danach löschen
undelete-line = Löschen rückgängig machen
move-numbers = Zugnummern auf den Steinen
mark-brilliant = Sehr guter Zug
mark-good = Guter Zug
mark-interesting = Interessanter Zug
mark-doubtful = Fragwürdiger Zug
mark-bad = Schlechter Zug
mark-blunder = Sehr schlechter Zug
too-large-to-keep = Dieser Variantenbaum hat über { $most } KB und ist zu groß für „Meine Partien“. Du kannst ihn ansehen, aber nichts hinzufügen.
too-large-to-change = Die Änderung wurde nicht übernommen: Eine gespeicherte Partie darf { $most } KB haben.
openings = Eröffnungen
show-book = Eröffnungsbuch zeigen
book-hint = Die Züge mit einer Zahl stammen aus dem Eröffnungsbuch.
out-of-book = Diese Stellung steht nicht im Eröffnungsbuch.
no-book = Für diese Spielweise gibt es kein Eröffnungsbuch.
book-failed = Das Eröffnungsbuch konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
whose-games = Wessen Partien
games-from-here = Partien ab hier: { $count }.
won-drawn-lost = Gewonnen { $won }, unentschieden { $drawn }, verloren { $lost }.
no-own-games = Partien, die du zu Ende spielst, erscheinen hier mit Zügen und Ergebnissen.
engine = Engine
best-moves = Beste Züge
who-gets-what = Wer bekommt was
owners-hint = Ein Tupfen zeigt, wer das Feld wohl bekommt. Je größer, desto sicherer.
counts-as-help = Die Partie ist noch nicht vorbei, darum zählt das als Hilfe.
margins-hint-ahead = Jede Zahl ist eine Prognose für { $name }: die Punkte vor dem besten Gegner am Ende. Tippe auf einen Zug, um ihn zu spielen.
margins-hint-alone = Jede Zahl ist eine Prognose, wie viel am Ende fehlt, um alles zu legen. Tippe auf einen Zug, um ihn zu spielen.
positions-searched = Geprüfte Stellungen: { $count }
has-stopped-thinking = Die Engine hat nach einer Minute angehalten.
think-on = Neu rechnen
waits-for-review = Die Engine wartet auf das Ende der Auswertung.
no-moves-left = Keine Farbe kann einen Stein legen.
solved-win = Gelöst: Bei bestem Spiel geht der Sieg an { $name }, Abstand { $points }.
solved-draw = Gelöst: Bei bestem Spiel endet es unentschieden.
solved-alone = Gelöst: Bei bestem Spiel ist das Ergebnis { $score }.
set-up-position = Stellung aufbauen
set-up-from-here = Ab hier aufbauen
set-up-hint = Tippe auf eine Farbe für ihre Steine oder auf einen gelegten Stein, um ihn zu entfernen.
piece-is-beneath = Auf diesem Stein liegt ein anderer.
finish-position = Stellung
clear-board = Brett leeren
remove-piece = Entfernen: { $piece }
on-turn = Am Zug
turn-passes = { $paint } kann nicht legen, also zieht { $next } zuerst.
cannot-place = { $paint } kann keinen Stein legen.
study-it = Stellung analysieren
play-it-out = Ausspielen
opponents-level = Stufe des Computers
game-for = { $edition } für { $count }: { $form }
practice = Üben
practise-mistakes = Aus Fehlern lernen
my-mistakes-due = Aus Fehlern lernen ({ $count })
mistakes-of-due = Aus Fehlern lernen: { $name } ({ $count })
nothing-to-practise = Werte eine Partie aus, dann kommen ihre Fehler hier als Rätsel wieder.
position-of = Stellung { $number } von { $count }
find-best = Finde den besten Zug für { $paint }. Der Umriss zeigt den gespielten.
checking-move = Zug wird geprüft …
try-lost = Das kostet etwa { $points }. Versuch einen anderen.
is-the-best = Das ist der beste Zug.
is-as-good = Das ist höchstens einen Punkt schlechter als der beste Zug.
answer-is = Der gestrichelte Zug ist besser: { $cells }.
show-answer = Lösung zeigen
move-cost = Zug { $number } hat { $name } etwa { $points } gekostet.
practised = Beim ersten Versuch richtig: { $solved } von { $count }.
misses-come-back = Was nicht geklappt hat, kommt an späteren Tagen unter „Lernen“ wieder.

## The review

review = Auswertung
stop-review = Stopp
resume-review = Weiter auswerten
chart-of-leads = Die Prognose nach jedem Zug: Punkte vor dem besten Gegner am Ende.
chart-of-solitaire = Die Prognose nach jedem Zug: wie viel am Ende fehlt, um alles zu legen.
costliest = Die teuersten Züge
no-costly-moves = Die Auswertung hat keinen Zug gefunden, der nennenswert Punkte gekostet hat.
count-of-points =
    { $count ->
        [0.5] { $count } Punkt
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
next-move-cost = Der nächste Zug kostet { $name } etwa { $points }. Der gestrichelte sieht besser aus: { $cells }.
reason-bonus = Er wahrt die Chance, alle Steine zu legen und den Bonus zu holen.
reason-single = Er wahrt die Chance auf den Extrabonus für den kleinsten Stein zuletzt.
reason-piece = Er lässt Platz für den gestreiften Stein, der sonst nirgends mehr passt.
reason-last-place = Er rettet den gestreiften Stein. Sonst kann { $name } bei „!“ antworten, und er passt nirgends mehr.
reason-no-move = Er lässt Platz für den gestreiften Zug. Sonst hat { $name } keinen Zug mehr.
reason-shut-out = Danach hat { $name } keinen Zug mehr. Sonst bleibt der gestreifte möglich.
reason-piece-block = Danach hat { $name } keinen Platz für den gestreiften Stein.
reason-bigger = Er legt einen größeren Stein, ohne Raum herzugeben.
reason-centre = Er kommt der gestreiften Mitte näher.
reason-corner = Er besetzt die Ecke mit „!“. Sonst kann { $name } von dort antworten und ins gestreifte Gebiet kommen.
reason-break-in = Er verhindert die Antwort mit „!“, mit der { $name } ins gestreifte Gebiet kommt.
reason-cut-off = Er hält den Weg ins gestreifte Gebiet offen. Sonst kann { $name } bei „!“ antworten und ihn versperren.
reason-area = Danach ist das gestreifte Gebiet in zwei Zügen erreichbar.
reason-keep-out = Er hält { $name } mindestens zwei Züge lang aus dem gestreiften Gebiet heraus.
reason-area-later = Antwortet { $name } bei „!“, bleibt das gestreifte Gebiet in zwei Zügen erreichbar.
reason-keep-out-later = Antwortet { $name } bei „!“, bleibt das gestreifte Gebiet noch zwei Züge lang versperrt.
reason-first = Danach ist { $name } einen Zug vom gestreiften Gebiet entfernt, und jeder Gegner weiter.
reason-urgent = Er besetzt die gestreiften Felder, bevor { $name } es kann. Der gespielte Zug hätte warten können.
reason-covered = Er verhindert die Antwort mit „!“, mit der { $name } das Gestreifte überbaut.
reason-safe-cubes = Danach liegt mehr oben, das niemand sofort bedecken kann. Die Streifen zeigen, wo.
reason-covers = Er bedeckt mehr fremde Würfel. Die Streifen zeigen, wo.
reason-room = Danach hat { $name } weniger Platz und erreicht den gestreiften Raum nicht.
next-move-shines = Der nächste Zug, mit dem Stern, ist der beste Moment für { $name }: etwa { $points } besser als der naheliegende Zug.
best-moment = Bester Moment: Zug { $number }
accuracy = Genauigkeit { $percent } %
looks-even = Prognose: eine ausgeglichene Partie.
look-level = Prognose: { $names } etwa gleichauf an der Spitze.
looks-ahead = Prognose: { $name } etwa { $points } vorn.
won-by = Sieg für { $name }, Abstand { $points }.
was-drawn = Die Partie endete unentschieden.
shared-first-place = { $names } teilen sich den Sieg.
start-review = Partie auswerten
review-hint = Die Auswertung beurteilt jeden Zug und zeigt eine bessere Variante, wo einer Punkte gekostet hat.
nothing-to-review = Es gibt keine Züge zum Auswerten.
chart-of-two = Das Diagramm zeigt nach jedem Zug die Prognose, wer am Ende vorn liegt und um wie viele Punkte.
mean-loss = Verlust im Schnitt { $points }
grade-best = Bester Zug
grade-good = Guter Zug
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Patzer
inaccuracies =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
count-of-mistakes = { $count } Fehler
blunders = { $count } Patzer
graded = Zug { $number }: { $grade }.
