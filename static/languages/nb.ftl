### Norsk bokmål

## The language, and what shows before the game has started

language-name = Norsk bokmål
intl-locale = nb
boot-loading = Laster …
boot-failed = Spillet kunne ikke lastes. Sjekk forbindelsen, og prøv igjen.
boot-crashed = Noe gikk galt. Lagrede partier er trygge.
boot-old = Nettleseren er for gammel for spillet. Det trenger Safari 16.4, Chrome 97 eller Firefox 102, med WebAssembly på.
boot-reload = Last inn på nytt

## Names

blue = blå
yellow = gul
red = rød
green = grønn
purple = lilla
orange = oransje
fox = Reven
owl = Ugla
frog = Frosken
cat = Katten
bear = Bjørnen
rabbit = Kaninen
penguin = Pingvinen
pig = Grisen
qualified = { $name } ({ $detail })
left-screw = Venstreskrue
right-screw = Høyreskrue
piece-of-squares =
    { $size ->
        [1] 1 rute
       *[other] { $letter }-form, { $size } ruter
    }
piece-of-triangles =
    { $size ->
        [1] 1 trekant
       *[other] { $letter }-form, { $size } trekanter
    }
piece-of-cubes = { $letter }-form, { $size } kuber
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Hjørne mot hjørne – aldri kant mot kant
new-game = Nytt parti
start-game = Start partiet
play = Spill
play-again = Spill igjen
go-on = Fortsett
unfinished-is-kept = Partiet du holder på med, blir liggende under Mine partier.
which-edition = Utgave
other-games = Andre spill
for-the-youngest = For de yngste
players = Spillere
player-range = { $fewest }–{ $most } spillere
count-of-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Spillemåte
more-choices = Mer
play-together = Sammen
against-computer = Mot data­maskinen
learn = Lær
which-level = Nivå
lineup = Spillerne
add-computer = Legg til en datamaskin
take-out = Ta ut av spillet
tap-a-face = Trykk på ansiktet til alle som skal spille.
no-room = Fire kan spille. Trykk på en av dem for å gi plass.
sitting-out = { $edition } er for { $count }. Ser på: { $names }.
with-friend = Med en venn langt borte
friend-hint = { $names }: på en annen enhet. Dere sender en lenke etter hvert trekk.
seat-of = Hvor spiller { $number } sitter
which-picture = Bilde
no-picture = Uten bilde
which-colour = Farge
colour-number = Farge { $number }
who-begins = Hvem begynner
begins = { $name } begynner
draw-lots = Trekk lodd
kind-of-score = Poeng
standard-score = Vanlig
standard-score-hint = Poeng for det du legger, og eventuell bonus.
simple-score = Enkel
simple-score-hint = Poeng for det du legger, uten bonus.
around-table = Rundt bordet
around-table-hint = For nettbrett som ligger på bordet: Alle har sin egen plass, vendt mot seg.
free-start = Fritt valg av startfelt
free-start-hint = Alle ledige startfelt kan brukes. Ellers har hver farge sitt eget.
own-starts = Faste startfelt
bottom-edge = Nede
left-edge = Til venstre
top-edge = Oppe
right-edge = Til høyre
colour-each = Hver sin farge
colour-each-hint = Alle spiller for seg selv.
teams = To lag
teams-hint = Spiller 1 og 3 mot 2 og 4.
shared-colour = Del på en farge
shared-colour-hint = Dere bytter på å legge den fjerde fargen. Den teller ikke for noen.
one-takes-two = Én tar to
one-takes-two-hint = Spiller 1 har to farger, og får snittet av dem.
two-colours-each = To farger hver
two-colours-each-hint = Hver har to farger, og får summen av dem.
solitaire = Kabal
solitaire-hint = Du spiller alle fire fargene. Får du plass til alle brikkene?
short-game = Kort parti
short-game-hint = Én av hver brikke.
doubles = Doble brikker
doubles-hint = To av hver brikke, som i esken.
which-plan = Form
tower = Tårn
corner = Hjørne
steps = Trapp
pyramid = Pyramide
plan-hint = Dere bygger innenfor denne formen. Det som synes ovenfra, gir poeng.
menu = Meny
first-screen = Forsiden
settings = Innstillinger
close = Lukk
done = Ferdig
back = Tilbake
end-game = Avslutt partiet nå
language = Språk
language-missing = Det språket kunne ikke lastes. Prøv igjen når enheten er på nett.
browsers-language = Som i nettleseren
theme = Utseende
automatic = Auto
light = Lyst
dark = Mørkt
symbols = Et symbol på hver farge
aids = Hjelpemidler
junior-aids = Hjelpemidler i Junior
anchors = Vis hvor jeg kan bygge
dimming = Ton ned brikker som ikke får plass
fitting = Et trykk snur brikken så den passer
coordinates = Koordinater
tempo = Datamaskinens tempo
slow = Rolig
usual = Vanlig
quick = Raskt
snapping = Trekk brikken til lovlige steder

## People

people = Personer
who-plays = Hvem spiller?
everyone = Alle { $count }
guest = Gjest
new-person = Ny person
no-people = Legg til dem som spiller her. Alle får sitt eget ansikt, sin farge og sine hjelpemidler, og en plass i tabellen.
people-hint = Trykk på noen for å endre navn, utseende eller hjelpemidler, eller for å slå sammen eller fjerne.
name = Navn
names-hint = Et bilde er nok. Er dere flere, sett komma mellom navnene.
favourite-colour = Yndlingsfarge
aids-of = Hjelpemidler for { $name }
change-person = Endre denne personen
save = Lagre
remove = Fjern
merge = Slå sammen
have-met = { $one } og { $other } har vært med i samme parti, så de kan være to personer.
merge-anyway = Slå sammen likevel
team = Lag { $number }
merge-hint = Hvem er { $name } den samme som? Den personen får alle partiene.
merge-with = Slå sammen med { $name }
name-is-taken = Det finnes allerede noen som heter { $name }.
roster-is-full = Det er plass til { $most } personer. Fjern eller slå sammen noen først, eller spill som gjest.
was-removed = { $name } er fjernet. Partiene blir liggende.
was-merged = Partiene til { $gone } tilhører nå { $kept }.
people-left-out = Det er plass til { $most } personer. Navn som ikke kom med: { $count }. Partiene deres blir liggende.
roster-is-damaged = Listen over personer var skadet. Den er lagt til side, og reparert med navnene i partiene.
file-roster-is-damaged = Listen over personer i filen er skadet. Navnene er hentet fra partiene.
file-roster-is-too-large = Listen over personer i filen er større enn grensen på { $most } MB. Navnene er hentet fra partiene.
is-same-person = Er dette samme person?
on-this-device = På denne enheten
in-link-or-file = I lenken eller filen
same-person = Ja, den samme
someone-else = Nei, en annen
all-the-same = Ja til alle: { $names }
people-added = Nye personer: { $names }.
people-recognised = Samme personer som her: { $names }.
people-renamed = Nye navn: { $names }.
people-merged = Slått sammen: { $names }.
people-edited = Nytt bilde, ny farge eller nye hjelpemidler: { $names }.
seat-called = Plass { $number }: { $name }
seat-number = Plass { $number }

## Computer players

sprout = Spire
learner = Lærling
buddy = Kompis
trickster = Luring
expert = Ekspert
master = Mester
legend = Legende
match-me = Mitt nivå
starts-gently = Datamaskinen starter forsiktig, på nivå { $level } av 7, og følger resultatene fra parti til parti.
matches-you = Datamaskinen spiller på nivå { $level } av 7, ut fra partiene dine så langt.
matches-person = Datamaskinen spiller på nivå { $level } av 7, for å passe til { $name }.
plays-next-as = I neste parti er datamaskinen { $level }.
network-missing = En fil som motoren trenger, kunne ikke lastes. Den fortsetter, men litt svakere, til enheten har vært på nett.
network-damaged = En fil som motoren trenger, er skadet. Den fortsetter, men litt svakere.
robot = Datamaskin
person = Person
who-is = Hvem er spiller { $number }
take-over-hint = Den som overtar en plass, får resultatet, merket som spilt med hjelp.
thinking = Tenker …
paused = På pause
pause = Pause
finish-at-once = Spill ferdig
only-computers = Bare datamaskiner kan fortsatt legge.
is-decided = Poengene er klare. Bare fellesfargen kan legge.
try-while-waiting = Du kan prøve brikkene dine mens du venter.
not-yet = Vent til det er din tur.
hint = Tips
computer-failed = Datamaskinen svarer ikke.
try-again = Prøv igjen

## Head starts, time, series, and playing by link

head-start = Forsprang
head-start-of = Forsprang for { $name }
head-start-hint = I poeng, fra 0 til { $most }.
head-start-limit = Et forsprang er et helt antall poeng, fra 0 til { $most }.
would-have-evened = Et forsprang ville ha jevnet ut de siste partiene deres: { $shares }.
use-head-start = Bruk det
time = Tid
no-time = Av
hourglass = Timeglass
clock = Klokke
hourglass-hint = Det snus for hvert trekk. Når sanden er ute, får du bare en påminnelse.
clock-hint = Den som går tom for tid, får ikke legge mer.
time-for-turn = For hver tur
time-for-side = For hver side
increment = Tillegg for hvert trekk
seconds = { $count } s
time-stands = Tiden står stille.
time-is-up = Sanden har rent ut. På tide å legge en brikke?
has-timed-out = Tiden er ute for { $names }.
series = Serie
open-series = Uten slutt
best-of-three = Best av 3
best-of-five = Best av 5
start-each = Én start hver
leads = { $name } leder { $score }
partners-lead = { $names } leder { $score }
share-lead = { $names } deler ledelsen, { $score }
is-level = Det står { $score }
takes-series = Serien går til { $name }, { $score }
share-series = { $names } deler serien, { $score }
series-ends-level = Serien ender uavgjort, { $score }
new-series = Ny serie
game-of = Parti { $number } av { $length }
game-number = Parti { $number } på rad
after-games = { $standing } etter parti { $games } av { $length }
stands-in = { $level } spiller
by-link = Med lenke
by-link-hint = På en annen enhet. Dere sender en lenke etter hvert trekk.
plays-by-link = Spiller via lenke
waiting-for = Venter på { $name }.
send-to = Send til { $name }
copy-for = Kopier lenken til { $name }
maybe-by-link = Spiller du med en venn via lenke?
invites-you = { $name } vil spille med deg
invitation-move = Legg en brikke når det er din tur.
invitation-send = Send så en lenke tilbake, i en melding.
invitation-open = Åpne lenken du får, og spill videre.
choose-seat = Velg din plass
who-is-here = Hvem spiller her?
who-is-here-hint = De andre trekker da på hver sin enhet, og dere sender hverandre lenker.
all-are-here = Vi deler denne enheten
move-is-copied = Lenken er kopiert. Lim den inn i en melding.

## Playing

board = Brett
hand = Dine brikker
scores = Poeng
turn-left = Roter mot venstre
turn-right = Roter mot høyre
flip = Vend
tip = Velt
next-here = Neste måte den passer på her
view-left = Snu bygget mot venstre
view-right = Snu bygget mot høyre
confirm = Legg brikken
undo = Angre
redo = Gjør om
more-pieces = Flere brikker
nudge-pad = Pilknapper
up = Opp
down = Ned
left = Venstre
right = Høyre
next-spot = Neste sted den passer
previous-spot = Forrige sted den passer
copies = { $piece }, { $count } igjen
without-room = { $piece }, får ikke plass
your-turn = Din tur
your-turn-with = Din tur med { $paint }
your-turn-shared = Din tur med felles { $paint }
shared = Felles
out = ferdig
pick-piece = Velg en brikke, og dra den til brettet.
pick-or-draw = Velg en brikke, eller tegn formen på brettet.
pick-first-piece = Velg en brikke, og legg den over en ring.
pick-piece-for-own-ring = Velg en brikke, og legg den over ringen i din farge.
show-where = Vis på brettet hvor den skal ligge.
it-fits = Den passer! Trykk på haken for å legge den.
it-fits-click = Den passer! Klikk for å legge den.
fit-number = { $number } av { $count }
it-fits-in-ways = Den passer! Trykk på den for en annen måte.
it-fits-in-ways-click = Den passer! Klikk for å legge den, eller prøv en annen måte.
next-way = En annen måte den passer på her
no-such-shape = Ingen brikke har den formen. Tegn gjennom alle rutene i den.
not-in-hand = Den brikken har du ikke på hånden.
whole-board = Vis hele brettet
back-to-own = Tilbake til dine egne brikker
pick-first = Velg en brikke først.
fits-nowhere = Denne brikken får ikke plass noe sted nå.
lot-fell-on = Loddet falt på { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } brikke
       *[other] { $count } brikker
    }
has-no-room = { $name } fikk lagt { $pieces }! Nå er det ikke mer plass.
have-no-room = { $names } fikk lagt { $pieces } til sammen! Nå er det ikke mer plass.
has-no-start = { $name } har ikke plass til å begynne denne gangen.
has-placed-all = { $name } har lagt alle brikkene!
shared-is-done = Den felles fargen er ferdig.
took-back = Angret trekket til { $name }.
resumed = Partiet er i gang igjen.
refused-turn = Det er ikke denne fargens tur.
refused-piece = Den brikken er ikke på hånden, eller den er utenfor brettet.
refused-occupied = En annen brikke er i veien.
refused-start = Den første brikken må dekke en ring.
refused-own-start = Den første brikken må dekke ringen i din farge.
refused-edge = Aldri kant mot kant med egen farge.
refused-corner = Den må ligge hjørne mot hjørne med egen farge.
refused-outside = Alle kubene må være innenfor formen.
refused-gap = Det kan ikke være tomrom under en kube.
refused-solid-start = Den første brikken må stå på bordet, inntil en annen brikke.
refused-face = Brikken må ligge flate mot flate med egen farge.
pieces-left = Brikker igjen
pieces-of = Brikker: { $name }
together = Til sammen: { $score }

## The coach, hints and tips

coach = Trener
coach-for = Trener for spiller { $number }
take-advice = Prøv trenerens trekk
corners-only = Bare hjørne mot hjørne.
bigger-fits = En større brikke får plass. Legg de store først.
get-nearer = Du kan komme nærmere midten.
keep-more-corners = Du kan få flere hjørner å bygge fra.
close-more-corners = Du kan stenge flere av de andres hjørner.
show-more-cubes = Mer av fargen din kan synes ovenfra.
cover-more-cubes = Du kan dekke flere av de andres kuber.
keep-more-footholds = Du kan få flere steder å bygge på.
take-more-footholds = Du kan gi de andre færre steder å bygge på.
hint-plain = Hva med denne? Trykk på haken for å legge den.
hint-centre = Hva med denne? Den går mot midten.
hint-covers = Hva med denne? Den dekker de andres kuber.
hint-blocks = Hva med denne? De andre får færre hjørner.
hint-crowds = Hva med denne? De andre får færre steder å bygge på.
hint-big = Hva med denne? Ingen større brikke får plass.
hint-opens = Hva med denne? Du får flere hjørner.
hint-spreads = Hva med denne? Du får flere steder å bygge på.
reach = Vis plassen til hver farge
reach-hint = Fargen viser hvem som kan komme først dit, og prikkene hvem som snart kan.
sounds = Lyd og vibrering
read-aloud = Les høyt
read-aloud-hint = En stemme sier navnene og hva du skal gjøre.
no-voice = Denne enheten har ingen stemme for dette språket, så ingenting blir lest opp.
what-to-play = Hva vil du spille?
beginners-tips = Nybegynnerfeil og tips
mistake-edge = Egne brikker kant mot kant
mistake-big = Store brikker spares for lenge
mistake-home = Å bygge bare der man begynte
mistake-hidden = Å bygge der det ikke synes
mistake-block = Å glemme at andre kan stenge
big-first = Legg de store brikkene tidlig, og spar de minste til slutt.
head-for-centre = Sett kursen mot midten.
build-on-top = Bygg der fargen din synes ovenfra, og dekk de andres.
keep-corners = Hold flere hjørner åpne, og steng de andres.
keep-footholds = Behold flere steder å bygge på, og ta de andres.
worse = Dårligere
better = Bedre
big-left = Til slutt får disse sjelden plass
small-left = Disse passer i små hull
at-home = Lett å stenge inne
at-centre = Plass på alle kanter
one-corner = Ett hjørne å bygge fra
many-corners = For mange til å stenge
about-coach = Treneren sier fra om dette underveis. Slå den på ved en spillers plass, eller under Spillere i menyen.

## The end of a game

wins = { $names } vinner!
draw = Uavgjort!
solved = Alle brikkene er lagt!
game-over = Partiet er slutt
ended-early = Avsluttet før tiden
well-played = Godt spilt, alle sammen!
final-scores = Sluttresultat
counting = Teller opp …
skip-counting = Hopp over opptellingen
placed-of = { $placed } av { $all } lagt
box-score-of = Etter esken: { $score }
simple-score-of = Enkel telling: { $score }
box-score-rule = Reglene i esken gir −1 for hver som er igjen.
simple-score-rule = Enkel telling er hvor mange som er igjen.
squares-left =
    { $count ->
        [one] { $count } rute igjen
       *[other] { $count } ruter igjen
    }
triangles-left =
    { $count ->
        [one] { $count } trekant igjen
       *[other] { $count } trekanter igjen
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } brikke igjen
       *[other] { $count } brikker igjen
    }
seen-from-above = Sett ovenfra
all-placed = Alle brikkene lagt
smallest-last = Den minste til slutt
mean-of-two = To farger teller som snittet.
counts-for-nobody = Felles { $paint } teller ikke for noen.
rematch = Omkamp
send-result-hint = Send resultatet, så alle ser hvordan det gikk.
counts-for-none = Under halvparten av brikkene ble lagt, så partiet teller ikke for noen.
played-on-not-counted = Dette partiet er spilt videre fra et annet, så det teller ikke i tabellen.
set-up-not-counted = Dette partiet begynte fra en oppsatt stilling, så det teller ikke i tabellen.
first-without-head-start = Best uten forspranget: { $names }.
ran-out-of-time = Tiden gikk ut for { $names }.
with-help = Med hjelp
not-counted = Teller ikke i tabellen
praise-personal-best = Personlig rekord!
praise-five-squares = Alle brikker med fem ruter er lagt!
praise-six-triangles = Alle brikker med seks trekanter er lagt!
praise-four-cubes = Alle brikker med fire kuber er lagt!
praise-most-pieces = Flest brikker av alle!
praise-crossed = Tvers over hele brettet!
praise-highest = Helt på toppen av bygget!
praise-last-piece = La den siste brikken i partiet!
praise-big-start = Begynte med tre store brikker!
praise-met-everyone = Møtte alle de andre fargene!
praise-middle = Kom helt inn til midten!
praise-pieces = Fikk lagt { $pieces }!
praise-took-part = Takk for at du var med!
gold-star-against = Gullstjerne mot { $level }
silver-star-against = Sølvstjerne mot { $level }
first-win = { $name } slo { $level } for første gang!
first-win-without-help = { $name } slo { $level } uten hjelp for første gang!
next-level = Neste trinn er { $level }.
top-of-ladder = Det er toppen av stigen!

## What only a screen reader says

piece-in-hand = Brikken i hånden
fits-at = Passer på { $cells }.
does-not-fit-at = Passer ikke på { $cells }.
placed-at = { $what }, på { $cells }.
on-the-board = På brettet
has-not-begun = { $paint } har ikke begynt.
covers = { $paint } dekker { $cells }.
can-go-on-from = Kan bygge fra { $cells }.
next-legal = Neste lovlige plassering
previous-legal = Forrige lovlige plassering
move-up = Flytt brikken opp
move-right = Flytt brikken til høyre
move-down = Flytt brikken ned
move-left = Flytt brikken til venstre

## Lessons and puzzles

learn-to-play = Lær spillet
learn-basics = Lær spillet på to minutter
learn-edition = Lær å spille { $edition }
learn-differences = Lær hva som er annerledes i { $edition }
step-of = Steg { $number } av { $count }
skip-step = Hopp over steget
start-again = Begynn på nytt
next = Neste
play-a-game = Spill et parti
correct = Riktig
incorrect = Feil
tap-until-in-dashes = Trykk på den igjen, til den ligger i det stiplede.
try-the-dashes = Det var også lov. Prøv nå det stiplede stedet.
teach-start = Begynn i et hjørne. Dra brikken dit.
teach-corner = Legg neste brikke hjørne mot hjørne med din egen.
teach-edge = Aldri kant mot kant. Flytt den så bare hjørner møtes.
teach-others = Andre farger kan berøres. Legg den inntil gul.
teach-twist = Vend og roter brikken til den passer i det stiplede.
teach-fit = En raskere måte: Velg brikken, og trykk der den skal ligge.
teach-draw = Eller bare tegn formen, i én strek langs det stiplede.
teach-block = Gul har ett hjørne å bygge fra. Dekk det!
teach-count = Legg den siste brikken som får plass.
teach-rings = Begynn på en ledig ring. En brikke kan roteres seks veier.
teach-tip = Spiss mot side er også et hjørne. Prøv.
teach-table = Begynn på bordet, inntil gul. Dra brikken dit.
teach-face = Legg neste brikke flate mot flate med din egen.
teach-gap = Flytt den så alle kubene hviler på noe.
teach-standing = Velt brikken, så den står på høykant.
teach-next-fit = Bla gjennom måtene den passer på, til den står i det stiplede.
teach-view = Snu bygget, og bygg bak veggen.
teach-height = Tallet er hvor høyt brikken din når. Bygg helt til topps: 4.
teach-cover = Bare det som synes ovenfra, teller. Dekk gul!
taught-start = Den første brikken dekker et hjørne av brettet.
taught-corner = Hver ny brikke berører din egen i et hjørne.
taught-edge = Dine egne brikker deler aldri en kant.
taught-others = Andre farger kan berøres overalt.
taught-twist = Alle brikker kan roteres og vendes.
taught-fit = Et trykk snur brikken så den passer. Trykk igjen for en annen måte.
taught-draw = Tegn formen til en brikke, så kommer den av seg selv.
taught-block = Gul er stengt inne, og står over fra nå av. Det kan skje deg også.
taught-count = Ingen kan legge. Hver rute som er lagt, gir ett poeng. Flest vinner.
taught-rings = Trigon begynner på ringene, ikke i hjørnene.
taught-tip = En spiss kan berøre egen farge overalt. Resten er som vanlig.
taught-table = Den første brikken din står på bordet, inntil en annen hvis det er noen.
taught-face = Hver ny brikke deler en flate med din egen.
taught-gap = Ingen tomrom, og ingenting utenfor glasset.
taught-standing = Alle brikker kan roteres og veltes.
taught-next-fit = Den knappen viser hver måte brikken passer på, på ett sted.
taught-view = Knappene snur bygget, og det gjør et sveip også.
taught-height = En kube øverst i glasset får en ring. Ingen kan dekke den.
taught-cover = Hver av dine kuber sett ovenfra gir +1, og hver brikke til overs −1.
puzzles = Nøtter
find-the-finish = Finn avslutningen
puzzles-hint = Partiet er nesten slutt, og bare ett trekk vinner. I de vanskeligere skal du finne de neste trekkene også.
puzzle-of-today = Dagens nøtt
puzzle-number = Nøtt { $number }
puzzle-called = { $kind }, Nøtt { $number }
solved-puzzle-called = { $kind }, Nøtt { $number }, løst
no-streak = Løs én hver dag, og hold rekken gående
solved-today = Løst i dag
solved-yesterday = Løst i går. Klarer du to på rad?
days-in-a-row = { $days } dager på rad
keep-streak = { $days } dager på rad. Hold det gående!
lessons = Leksjoner
all-puzzles = Alle nøtter
solved-of = { $solved } av { $count } løst
easy = Lett
medium = Middels
hard = Vanskelig
find-the-win = Finn det ene trekket som vinner for { $paint }.
find-the-win-with = Du er { $paints }. Finn det ene trekket for { $paint } som vinner.
right-move = Der satt den!
refuted = Etter dette svaret kan du ikke lenger vinne.
puzzle-solved = Løst! Du vinner.
solved-with-help = Du vinner. Klar det uten tips en annen dag, så merkes den som løst.

## The rules page

rules = Regler
aim = Få plass til så mange av brikkene dine som mulig, og steng veien for de andre.
allowed = Lov
not-allowed = Ikke lov
what-you-need = Dette trenger dere
need-original = Et brett med 20 × 20 ruter, og fire farger. Hver farge har 21 brikker på én til fem ruter, 89 ruter i alt.
need-duo = Et brett med 14 × 14 ruter, og to farger. Hver farge har 21 brikker på én til fem ruter, 89 ruter i alt.
need-trigon = En sekskant med 486 trekanter, og fire farger. Hver farge har 22 brikker på én til seks trekanter, 110 trekanter i alt.
need-junior = Et brett med 14 × 14 ruter. Med to spillere har hver farge to av hver av 12 enkle former, 88 ruter i alt. I det korte partiet, og med tre eller fire, har den én av hver.
need-to-go = Et brett med 14 × 14 ruter, og fire farger. Hver farge har 12 brikker, 44 ruter i alt.
ours-junior = Det korte partiet, med én av hver brikke, og Junior for tre og fire har Hjørne laget selv. Esken er for to, med to av hver brikke.
ours-to-go = Dette brettet og disse brikkene har Hjørne satt sammen selv, for mobilen.
set-up = Før dere begynner
start-in-corner = Velg farger, og bli enige om hvem som begynner. Den første brikken din må dekke et ledig hjørne av brettet.
start-on-ring = Velg farger, og bli enige om hvem som begynner. Den første brikken din må dekke et ledig startfelt, merket med en ring.
two-rules = De to reglene
rule-corner = Hver ny brikke må berøre din egen farge i et hjørne.
rule-edge = Den må aldri berøre din egen farge langs en kant.
corner-to-corner = Hjørne mot hjørne
edge-to-edge = Kant mot kant
not-touching = Berører ikke
others-may-touch = Andre farger kan berøres overalt
tip-against-side = Spiss mot side teller som hjørne
turns = Turen
turns-text = Turen går med klokka, én brikke om gangen. Du kan rotere og vende brikken, men når den er lagt, blir den liggende. Kan du legge, må du. Kan du ikke, står du over. Partiet er slutt når ingen kan legge.
scoring = Poeng
scoring-squares = Hver rute som er lagt, gir ett poeng.
scoring-triangles = Hver trekant som er lagt, gir ett poeng.
scoring-bonus = Får du lagt alle brikkene, får du +15, og +5 til hvis den minste kom sist. Høyest poengsum vinner, og lik poengsum gir delt plass.
scoring-box = Reglene i esken gir i stedet minus for det som er igjen, med de samme bonusene. Rekkefølgen blir lik, og resultatet viser begge deler.
scoring-simple = Med enkel telling er det ingen bonus, og resultatet viser også hvor mye som er igjen.
scoring-junior = Flest poeng vinner, og like mange gir delt plass. Resultatet viser også hvor mye som er igjen.
example-left = Disse to er igjen:
example-last = Alle lagt, denne til slutt:
player-counts = To, tre eller fire spillere
for-one = Alene spiller du alle fire fargene, og prøver å få lagt alle brikkene.
for-two = To spillere tar to farger hver, og legger sammen poengene. Hver farge har sin egen tur, og sine egne hjørner å bygge på.
for-two-junior = To spillere tar hver sin farge.
for-three = Tre spillere tar hver sin farge, og bytter på å legge den fjerde, som ikke teller for noen. Eller én tar to farger og får snittet av dem; snittet er Hjørnes egen regel.
for-three-trigon = Tre spillere tar hver sin farge, på et mindre brett.
for-four = Fire spillere tar hver sin farge. Med to lag legger de som sitter overfor hverandre, sammen poengene.
solid-aim = Bygg sammen, og få mest mulig av din farge øverst til slutt.
need-solid = Hver sin farge, for to til fire spillere. Hver farge har 11 brikker på to til fire kuber. Brikkene kan snus alle veier, men ikke speiles: De to skruene er forskjellige brikker.
solid-differs = Denne utgaven følger esken, og skiller seg fra de andre: Brikkene ligger flate mot flate, ikke hjørne mot hjørne, og den som blir stengt, er ute for godt.
solid-start = Velg en form å bygge innenfor. Størrelsen kommer an på hvor mange dere er. Den første brikken kan stå hvor som helst på bordet. De andres første brikke må stå på bordet, med en flate inntil en brikke som er lagt.
solid-rules = De tre reglene
face-to-face = Flate mot flate
over-gap = Over et tomrom
outside-plan = Utenfor formen
solid-turns = Turen går med klokka, én brikke om gangen. Kan du legge, må du. Kan du ikke, er du ute, selv om det blir plass senere. Partiet er slutt når alle er ute.
solid-scoring = Se rett ovenfra. Hver kube du ser i din farge, gir +1, og hver brikke du har igjen, gir −1. Høyest poengsum vinner, og lik poengsum gir delt plass.
solid-example = 7 sett ovenfra, og disse to igjen:
solid-controls = Velg en brikke, og pek på en søyle i en av visningene: Den faller på plass. Knappene roterer den, velter den, og blar gjennom måtene den passer på der. Sveip for å snu bygget. Ovenfra viser et tall hvor høyt brikken vil nå, og en ring at søylen er full.
solid-keys = Piltastene og Enter velger, flytter og legger. R roterer, F velter, N blar gjennom måtene den passer på, og V snur bygget.
controls = Betjening
by-touch = Berøring
by-touch-text = Dra en brikke til brettet, trykk på den og så på et hjørne, eller tegn formen på brettet. Roter og vend med knappene. Trykk på haken for å legge den.
by-mouse = Mus
by-mouse-text = Klikk på en brikke, og klikk igjen for å legge den. Hjulet roterer, og høyreklikk vender.
by-keyboard = Tastatur
by-keyboard-text = Piltastene og Enter velger, flytter og legger. R roterer, F vender, N finner neste sted den passer, Esc legger brikken tilbake, og Ctrl+Z angrer.
questions = Vanlige spørsmål
how-many = Hvor mange kan spille?
how-many-answer = To til fire, og Duo er for to. Datamaskinen kan ta hvilken som helst plass. Original, Trigon og To Go kan også spilles alene.
two-or-three = Hvordan spiller to eller tre?
two-or-three-answer = I Original og To Go tar to spillere to farger hver. Tre tar én hver, og bytter på den fjerde. I Duo og 3D har alle én farge.
who-wins = Hvem vinner?
who-wins-answer = Den som har flest poeng når ingen kan legge: Alt du legger, teller, og vanlig telling gir bonus for å få lagt alt, unntatt i Junior. I 3D vinner den som synes mest ovenfra, minus brikkene til overs.
what-age = Fra hvilken alder?
what-age-answer = Fra sju år. Man trenger ikke å kunne lese, og Junior har enklere brikker for yngre barn.
which-differ = Hva skiller utgavene?
which-differ-answer = Original er det store brettet. Duo er en kort duell fra midten. Trigon har trekanter. Junior har færre og enklere brikker. To Go er lite nok for en telefon. I 3D bygger dere i høyden, flate mot flate.
credit = Bernard Tavitian laget Blokus, som kom ut i 2000. Stefan Kögl laget 3D-spillet, under navnet Rumis. Blokus er et varemerke som tilhører Mattel. Hjørne er et uavhengig prosjekt, og er verken laget eller godkjent av Mattel.

## Standings and ladders

standings = Tabell
period = Periode
today = I dag
this-weekend = Denne helgen
last-weekend = Forrige helg
last-days = { $count } dager
all-time = Totalt
no-standings = Ingen ferdige partier her ennå.
standings-hint = Trykk på et navn for å se innbyrdes oppgjør: vunnet, uavgjort og tapt mot den spilleren. Et parti som ble avsluttet før halvparten av brikkene var lagt, teller ikke for noen.
who = Spiller
games = Partier
won = Seire
against = Mot { $name }
ladders-of = Stiger: { $name }
gold-star-hint = Gullstjerne får du for å komme foran en datamaskin i et helt parti, uten hjelp.
silver-star-hint = Sølvstjerne får du for å klare det med hjelp: tips, angring, treneren, motoren på studiebrettet, forsprang, en datamaskin som makker eller på plassen din, eller en person eller et svakere nivå som trekker for motstanderen.
ladder-details = Detaljer
wins-of = Vant { $wins } av { $games }
best-score = beste { $score }
best-with-colours = beste med { $count } farger { $score }
beaten-by = Slått, på det meste med { $margin }
not-beaten = Ikke slått
try-level = Prøv { $level }
level-moved = Nivået har gått fra { $first } til { $now }
other-editions = Ikke spilt ennå

## Stored games, installing and updating

my-games = Mine partier
no-games = Ingen partier ennå. Alle du starter, blir liggende her.
move-number = Trekk { $number }
show-more = Vis flere
search = Søk
search-hint = Navn, utgave eller dato
anyone = Alle personer
any-edition = Alle utgaver
state = Status
any-state = Alle partier
in-progress = Pågår
finished = Ferdige
games-found = Partier funnet: { $count }
show-all = Vis alle
delete = Slett
games-deleted =
    { $count ->
        [1] Partiet er slettet.
       *[other] { $count } partier er slettet.
    }
only-undo = Det er ikke plass i Nylig slettet, så Angre er eneste vei tilbake.
recently-deleted = Nylig slettet
recently-deleted-count = Nylig slettet ({ $count })
deleted-hint = Et slettet parti blir liggende i { $days } dager, hvis ikke plassen trengs.
games-evicted = Lageret er fullt. Partier fjernet før tiden fra Nylig slettet: { $count }.
days-left = Dager igjen: { $days }
bring-back = Hent tilbake
brought-back = Partiet er tilbake under Mine partier.
damaged = Dette partiet kan ikke leses
damaged-is-kept = Det blir liggende urørt.
download-raw = Last det ned
open-beginning = Åpne til og med trekk { $moves }
open-setup = Start det på nytt
not-saved = Ikke lagret: lageret i nettleseren er fullt eller sperret.
not-saved-briefly = Ikke lagret: fullt lager.
hide-warning = Skjul advarselen
save-as-file = Lagre som fil
save-and-clear-out = Lagre alle, rydd bort { $count } av de gamle
save-and-clear-out-up-to = Lagre alle, rydd bort opptil { $count } av de gamle
clear-out-hint = De eldste ferdige partiene ryddes bort. Resultatene teller fortsatt i tabellen.
is-file-saved = Er filen lagret?
look-for-file = Se først etter denne filen på enheten. Når de gamle partiene er ryddet bort, finnes trekkene bare der.
save-again = Lagre filen på nytt
file-is-saved = Jeg har filen: rydd bort
cleared-out = Alle partiene ligger i filen, så ta vare på den. Gamle, ferdige partier ryddet bort: { $count }.
nothing-to-clear-out = Alle partiene ligger i filen. Det var ingen gamle, ferdige partier å rydde bort.
kept-both = Partiet ble også endret i en annen fane. Begge versjonene ligger under Mine partier.
restored-counts = Partier lagt til: { $added }. Fantes fra før: { $known }.
restored-damaged = Uleselige, men tatt vare på: { $count }.
restored-results = Resultater fra bortryddede partier lagt til: { $count }.
damaged-results = Resultater som ikke kan leses: { $count }.
undo-import = Angre importen
import-undone = Importen er angret.
no-room-for = Ikke plass til: { $count }. De ligger bare i filen.
backup-is-cut = Slutten av filen mangler.
loading = Laster …
ready-offline = Klar til å spille uten nett
update-ready = En ny versjon er klar.
update = Oppdater
update-loses-title = Noe er ikke lagret
update-loses = Oppdateringen laster siden på nytt, og da forsvinner det som ikke er lagret. Lagre det som fil først, eller gjør plass ved å slette partier.
update-anyway = Oppdater likevel
install = Installer
install-title = Legg Hjørne på Hjem-skjermen
install-share = Trykk på Del i nettleseren. Ser du ikke knappen, trykker du på ••• først.
install-add = Bla ned, og velg Legg til på Hjem-skjerm.
install-why = Nettleseren kan glemme et nettsted, og partiene der, etter en uke uten besøk. En installert app blir ikke glemt.
install-awake = Før iOS 18.4 kan ikke den installerte appen holde skjermen på under et parti.
install-carry = Den installerte appen har sitt eget lager. Vil du ha med partiene, lagrer du dem som fil her og åpner filen der, under Mine partier.

## Files, links and pictures

games-as-file = Lagre alle som fil
games-from-file = Åpne en fil
file-hint = Filen har alle partiene, personene og innstillingene dine, som reservekopi eller til en annen enhet. Du kan også åpne, slippe eller lime inn et .blksgf-referat.
paste-link = Lim inn lenke
paste-hint = Lim inn en lenke til et parti, teksten i et .blksgf-referat, eller Duo-trekk som 55t6/99t4.
link-or-record = Lenke eller referat
open = Åpne
share = Del
share-game = Del partiet
link = Lenke til partiet
send-link = Send lenke
copy-link = Kopier lenke
link-hint = Lenken inneholder hele partiet. Send en etter hvert trekk for å spille med en venn, eller skann koden for å fortsette på en annen enhet.
link-copied = Lenken er kopiert.
link-not-copied = Nettleseren ville ikke kopiere lenken. Kopier den fra feltet under.
qr-code = QR-kode for lenken
record-file = Referat (.blksgf)
picture-file = Bilde ({ $kind })
after-move = Etter trekk { $number }
game-added = Partiet er lagt i Mine partier.
moved-on = Partiet ditt er oppdatert med de nye trekkene.
move-replaced = Det siste trekket ble angret, og et annet ble gjort. Partiet ditt har det nye.
game-known = Du har allerede dette partiet, med alle disse trekkene.
branched = Dette partiet er ikke likt ditt. Begge versjonene ligger under Mine partier.
version-number = Versjon { $number }
game-annotated = Partiet ditt har fått nye varianter eller notater.
link-has-main-line = En lenke har bare hovedvarianten. Varianter, kommentarer og analysen blir ikke med. Et referat har også variantene og kommentarene.
without-variations = Varianter som begynner før den oppsatte stillingen, er utelatt.
unshown-variations = Noen varianter kan ikke vises, men blir med i referatet.
without-early-moves = Trekk før den oppsatte stillingen vises ikke.
games-refused = Ikke lagt til: { $count }. Parti { $number }: { $why }
games-left = Igjen i filen: { $count }.
add-more = Legg til { $count } til
refused = Det ble ikke åpnet, og ingenting er endret. { $why }
one-file = Åpne én fil om gangen.
is-empty = Det er tomt.
no-game = Det inneholder verken referat, lenke eller reservekopi.
garbled = Teksten er skadet, eller er ikke et Hjørne-parti.
cut-short = Slutten mangler.
save-too-large = Det er for stort. Et lagret parti kan være på { $most } KB.
record-too-large = Det er for stort. Et referat kan være på { $most } MB.
backup-too-large = Det er for stort. En reservekopi kan være på { $most } MB.
too-many-preset-changes = Den oppsatte stillingen har mer enn { $most } endringer.
unknown-charset = Tegnsettet «{ $name }» er ukjent. Lagre referatet som UTF-8, med CA[UTF-8].
wrong-charset = Teksten er ikke gyldig { $name }. Lagre filen som UTF-8 i et tekstprogram. Står det CA[…] i den, endrer du det til CA[UTF-8].
too-deep = Variantene ligger i mer enn { $levels } lag.
newer = Det kommer fra en nyere versjon. Oppdater Hjørne for å åpne det.
link-cut-short = Lenken er kuttet. Kopier hele, eller be om å få partiet som fil.
link-changed = Lenken er endret eller kuttet underveis. Be om å få den på nytt.
nameless = Referatet sier ikke hvilket spill det gjelder.
unknown-game = «{ $name }» er ikke en utgave eller form som Hjørne har.
player-count = { $edition } kan ikke spilles av { $count }.
unreadable-move = Trekk { $number } kan ikke leses.
illegal-move = Trekk { $number }, av { $paint }, bryter en regel: { $rule }
unreadable-code = Trekk { $number }, «{ $code }», er ikke et trekk på fire tegn.
illegal-code = Trekk { $number }, «{ $code }», bryter en regel: { $rule }
illegal-preset = En brikke som er satt opp for { $paint }, bryter en regel: { $rule }

## The study board

study = Studer
study-board = Studiebrett
study-of = Studie med { $count } trekk
pieces = Brikker
moves = Trekk
move-of = Trekk { $number } av { $count }
move-in-variation = Variant, trekk { $number }
before-first-move = Starten
named = { $name }: { $what }
move-called = { $paint }, { $piece }, på { $cells }
first-move = Til starten
previous-move = Forrige trekk
next-move = Neste trekk
last-move = Til slutten
previous-variation = Forrige variant
next-variation = Neste variant
autoplay = Spill av trekkene
play-on = Spill videre herfra
place-to-vary = Legg en brikke for å starte en variant.
more-moves = Flere trekk: { $count }
comment = Kommentar
promote = Flytt varianten opp
delete-line = Slett dette trekket og de etter
undelete-line = Angre slettingen
move-numbers = Trekknummer på brikkene
mark-brilliant = Svært godt trekk
mark-good = Godt trekk
mark-interesting = Interessant trekk
mark-doubtful = Tvilsomt trekk
mark-bad = Dårlig trekk
mark-blunder = Svært dårlig trekk
too-large-to-keep = Dette treet er over { $most } KB, og for stort for Mine partier. Du kan se gjennom det, men ikke legge til noe.
too-large-to-change = Endringen ble ikke gjort: Et lagret parti kan være på { $most } KB.
engine = Motor
best-moves = Beste trekk
who-gets-what = Hvem får hva
owners-hint = En prikk viser hvem som trolig får ruten. Jo større, desto sikrere.
counts-as-help = Partiet er ikke ferdig, så dette teller som hjelp.
margins-hint-ahead = Tallene anslår hvor mange poeng { $name } ender foran beste motstander. Trykk på et trekk for å spille det.
margins-hint-alone = Tallene anslår hvor mye som vil mangle på å få lagt alt. Trykk på et trekk for å spille det.
positions-searched = Stillinger undersøkt: { $count }
has-stopped-thinking = Den har stoppet etter ett minutt.
think-on = Tenk på nytt
waits-for-review = Den venter til analysen er ferdig.
no-moves-left = Ingen farge kan legge en brikke.
solved-win = Løst: Med beste spill vinner { $name } med { $points }.
solved-draw = Løst: Med beste spill blir det uavgjort.
solved-alone = Løst: Med beste spill blir resultatet { $score }.
set-up-position = Sett opp en stilling
set-up-from-here = Sett opp herfra
set-up-hint = Trykk på en farge for å få brikkene. Trykk på en brikke på brettet for å fjerne den.
piece-is-beneath = En annen brikke hviler på den.
finish-position = Stilling
clear-board = Tøm brettet
remove-piece = Fjern: { $piece }
on-turn = I trekket
turn-passes = { $paint } kan ikke legge, så { $next } trekker først.
study-it = Studer denne stillingen
play-it-out = Spill den ut
opponents-level = Datamaskinens nivå
game-for = { $edition } for { $count }: { $form }
practice = Trening
practise-mistakes = Øv på feilene mine
my-mistakes-due = Øv på feilene mine ({ $count })
mistakes-of-due = Øv på feil: { $name } ({ $count })
nothing-to-practise = Analyser et parti, så kommer feilene tilbake her som nøtter.
position-of = Stilling { $number } av { $count }
find-best = Finn det beste trekket for { $paint }. Omrisset viser det som ble spilt.
checking-move = Sjekker trekket …
try-lost = Det taper omtrent { $points }. Prøv et annet.
is-the-best = Det er det beste trekket.
is-as-good = Det er høyst ett poeng unna det beste.
answer-is = Det stiplede trekket er bedre: { $cells }.
show-answer = Vis svaret
move-cost = Trekk { $number } kostet { $name } omtrent { $points }.
practised = Riktig på første forsøk: { $solved } av { $count }.
misses-come-back = De du bommet på, kommer tilbake under Lær en annen dag.

## The review

review = Analyse
stop-review = Stopp
resume-review = Fortsett analysen
chart-of-leads = Prognosen etter hvert trekk: poeng foran beste motstander til slutt.
chart-of-solitaire = Prognosen etter hvert trekk: hvor mye som mangler på å få lagt alt til slutt.
costliest = Trekkene som kostet mest
no-costly-moves = Analysen fant ingen trekk som kostet noe å snakke om.
count-of-points = { $count } poeng
next-move-cost = Neste trekk ser ut til å koste { $name } omtrent { $points }. Det stiplede ser bedre ut: { $cells }.
looks-even = Prognose: Partiet er jevnt.
look-level = Prognose: { $names } ligger omtrent likt i teten.
looks-ahead = Prognose: { $name } leder med omtrent { $points }.
won-by = { $name } vant med { $points }.
was-drawn = Det endte uavgjort.
shared-first-place = { $names } delte førsteplassen.
start-review = Analyser partiet
review-hint = Analysen vurderer hvert trekk, og legger til en bedre variant der et trekk tapte poeng.
nothing-to-review = Det er ingen trekk å analysere.
chart-of-two = Grafen anslår etter hvert trekk hvem som ender foran, og med hvor mange poeng.
mean-loss = Snittap { $points }
grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktighet
grade-mistake = Feil
grade-blunder = Tabbe
inaccuracies =
    { $count ->
        [one] { $count } unøyaktighet
       *[other] { $count } unøyaktigheter
    }
count-of-mistakes = { $count } feil
blunders =
    { $count ->
        [one] { $count } tabbe
       *[other] { $count } tabber
    }
graded = Trekk { $number }: { $grade }.
