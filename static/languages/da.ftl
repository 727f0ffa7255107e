### Dansk
###
### piece = brik, square = felt, cube = klods, corner = hjørne, edge = kant, face = flade, board = bræt, plan = ramme
### move = træk, turn = tur, game = spil, place = lægge, pass = melde pas, turn = dreje, flip = vende, tip over = vælte
### edition = udgave, hint = tip, tips = råd, coach = træner, head start = forspring, standings = rangliste, ladder = stige
### record = trækliste, position = stilling, variation = variant, review = analyse, engine = motor, puzzle = opgave

## The language, and what shows before the game has started

language-name = Dansk
intl-locale = da
boot-loading = Indlæser …
boot-failed = Spillet kunne ikke indlæses. Tjek forbindelsen, og prøv igen.
boot-crashed = Noget gik galt. Der er ikke sket noget med de gemte spil.
boot-old = Browseren er for gammel til spillet. Det kræver Safari 16.4, Chrome 97 eller Firefox 102 med WebAssembly slået til.
boot-reload = Genindlæs

## Names

blue = blå
yellow = gul
red = rød
green = grøn
purple = lilla
orange = orange
fox = Ræven
owl = Uglen
frog = Frøen
cat = Katten
bear = Bjørnen
rabbit = Kaninen
penguin = Pingvinen
pig = Grisen
qualified = { $name } ({ $detail })
left-screw = Venstreskrue
right-screw = Højreskrue
piece-of-squares =
    { $size ->
        [1] 1 felt
       *[other] { $letter }-form, { $size } felter
    }
piece-of-triangles =
    { $size ->
        [1] 1 trekant
       *[other] { $letter }-form, { $size } trekanter
    }
piece-of-cubes = { $letter }-form, { $size } klodser
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Hjørne mod hjørne, aldrig kant mod kant
new-game = Nyt spil
start-game = Start spillet
play = Spil
play-again = Spil igen
go-on = Fortsæt
unfinished-is-kept = Dit påbegyndte spil bliver gemt under Mine spil.
which-edition = Udgave
other-games = Andre spil
for-the-youngest = For de yngste
players = Spillere
player-range = { $fewest }–{ $most } spillere
count-of-players =
    { $count ->
        [one] { $count } spiller
       *[other] { $count } spillere
    }
minutes = { $count } min.
minute-range = { $least }–{ $most } min.
how-to-play = Spilform
more-choices = Mere
play-together = Sammen
against-computer = Mod computer
learn = Lær
which-level = Niveau
lineup = Spillerne
add-computer = Tilføj en computer
take-out = Tag ud af spillet
tap-a-face = Tryk på ansigtet for alle, der skal spille.
no-room = Fire kan spille. Tryk på en af dem for at give plads.
sitting-out = { $edition } er for { $count }. Ser på: { $names }.
with-friend = Med en ven langt væk
friend-hint = { $names }: på en anden enhed. I sender et link efter hvert træk.
seat-of = Hvor spiller { $number } sidder
which-picture = Billede
no-picture = Intet billede
which-colour = Farve
colour-number = Farve { $number }
who-begins = Hvem begynder
begins = { $name } begynder
draw-lots = Træk lod
kind-of-score = Point
standard-score = Normal
standard-score-hint = Point for det, du lægger, og eventuel bonus.
simple-score = Enkel
simple-score-hint = Point for det, du lægger, uden bonus.
around-table = Rundt om bordet
around-table-hint = Til en tablet, der ligger ned: Alle får en plads, der vender mod dem.
free-start = Frit valg af start
free-start-hint = Alle ledige startfelter kan bruges. Ellers har hver farve sit eget.
own-starts = Faste startfelter
bottom-edge = Nederst
left-edge = Til venstre
top-edge = Øverst
right-edge = Til højre
colour-each = Hver sin farve
colour-each-hint = Alle spiller mod alle.
teams = To hold
teams-hint = Spiller 1 og 3 mod 2 og 4.
shared-colour = Del en farve
shared-colour-hint = I skiftes til at lægge den fjerde farve. Den tæller ikke for nogen.
one-takes-two = Én tager to
one-takes-two-hint = Spiller 1 har to farver og får gennemsnittet af dem.
two-colours-each = To farver hver
two-colours-each-hint = Alle har to farver og får summen af dem.
solitaire = Kabale
solitaire-hint = Du spiller alle fire farver. Kan du få lagt alle brikker?
short-game = Kort spil
short-game-hint = Én af hver brik.
doubles = Dobbelt op
doubles-hint = To af hver brik, som i æsken.
which-plan = Ramme
tower = Tårn
corner = Hjørne
steps = Trappe
pyramid = Pyramide
plan-hint = I bygger inden for denne ramme. Det, der ses oppefra, giver point.
menu = Menu
first-screen = Forsiden
settings = Indstillinger
close = Luk
done = Færdig
back = Tilbage
end-game = Afslut spillet nu
language = Sprog
language-missing = Sproget kunne ikke indlæses. Prøv igen, når enheden er online.
browsers-language = Som i browseren
theme = Udseende
automatic = Auto
light = Lyst
dark = Mørkt
symbols = Et symbol på hver farve
aids = Hjælpemidler
junior-aids = Hjælpemidler i Junior
anchors = Prik, hvor jeg kan bygge
dimming = Nedton brikker, der ikke er plads til
fitting = Et tryk drejer brikken på plads
coordinates = Koordinater
tempo = Computerens tempo
slow = Roligt
usual = Normalt
quick = Hurtigt
snapping = Ryk brikken til, så den passer

## People

people = Personer
who-plays = Hvem spiller?
everyone = Alle { $count }
guest = Gæst
new-person = Ny person
no-people = Tilføj dem, der spiller her. Alle får deres eget ansigt, egen farve og egne hjælpemidler samt en plads på ranglisten.
people-hint = Tryk på en person for at ændre navn, udseende eller hjælpemidler eller for at slå sammen eller fjerne.
name = Navn
names-hint = Et billede er nok. Er I flere, så sæt komma mellem navnene.
favourite-colour = Yndlingsfarve
aids-of = Hjælpemidler til { $name }
change-person = Rediger personen
save = Gem
remove = Fjern
merge = Slå sammen
have-met = { $one } og { $other } har været med i samme spil, så det er måske to personer.
merge-anyway = Slå sammen alligevel
team = Hold { $number }
merge-hint = Hvem er samme person som { $name }? Personen får alle spil.
merge-with = Slå sammen med { $name }
name-is-taken = Der er allerede en, der hedder { $name }.
roster-is-full = Der er plads til { $most } personer. Fjern nogen, eller slå nogen sammen først, eller spil som gæst.
was-removed = { $name } er fjernet. Spillene er stadig gemt.
was-merged = Spillene fra { $gone } tilhører nu { $kept }.
people-left-out = Der er plads til { $most } personer. Navne, der ikke kom med: { $count }. Spillene er stadig gemt.
roster-is-damaged = Personlisten var beskadiget. Den er lagt til side og genskabt ud fra navnene i spillene.
file-roster-is-damaged = Filens personliste er beskadiget. Navnene er hentet fra filens spil.
file-roster-is-too-large = Filens personliste er større end grænsen på { $most } MB. Navnene er hentet fra filens spil.
is-same-person = Er det den samme person?
on-this-device = På denne enhed
in-link-or-file = I linket eller filen
same-person = Ja, den samme
someone-else = Nej, en anden
all-the-same = Ja til alle: { $names }
people-added = Nye personer: { $names }.
people-recognised = De samme personer som her: { $names }.
people-renamed = Nye navne: { $names }.
people-merged = Slået sammen: { $names }.
people-edited = Nyt billede, ny farve eller nye hjælpemidler: { $names }.
seat-called = Plads { $number }: { $name }
seat-number = Plads { $number }

## Computer players

sprout = Spire
learner = Lærling
buddy = Makker
trickster = Filur
expert = Ekspert
master = Mester
legend = Legende
match-me = Mit niveau
starts-gently = Computeren starter let på niveau { $level } af 7 og tilpasser sig fra spil til spil.
matches-you = Computeren spiller på niveau { $level } af 7 ud fra dine spil indtil nu.
matches-person = Computeren spiller på niveau { $level } af 7, så det passer til { $name }.
plays-next-as = I næste spil er computeren { $level }.
network-missing = Computeren kunne ikke hente en fil. Tjek forbindelsen.
network-damaged = Computeren har en beskadiget fil. Gå online, og hent en ny.
engine-loading = Computeren indlæser stadig en fil, som den skal bruge.
robot = Computer
person = Person
who-is = Hvem er spiller { $number }
take-over-hint = Den, der overtager en plads, får resultatet, markeret som spillet med hjælp.
thinking = Tænker …
paused = På pause
pause = Pause
finish-at-once = Spil færdig
only-computers = Nu er det kun computere, der kan lægge.
is-decided = Pointene står fast. Kun fællesfarven kan lægge.
try-while-waiting = Du kan prøve dine brikker, mens du venter.
not-yet = Vent, til det er din tur.
hint = Tip
computer-failed = Computeren svarer ikke.
try-again = Prøv igen

## Head starts, time, series, and playing by link

head-start = Forspring
head-start-of = Forspring til { $name }
head-start-hint = I point, fra 0 til { $most }.
head-start-limit = Et forspring er et helt antal point fra 0 til { $most }.
would-have-evened = Et forspring ville have gjort jeres seneste spil lige: { $shares }.
use-head-start = Brug det
time = Tid
no-time = Fra
hourglass = Timeglas
clock = Ur
hourglass-hint = Det vendes ved hvert træk. Når det løber ud, får du kun en påmindelse.
clock-hint = Den, der løber tør for tid, må ikke lægge mere.
time-for-turn = Pr. træk
time-for-side = Pr. spil
increment = Tillæg pr. træk
seconds = { $count } s
time-stands = Tiden står stille.
time-is-up = Sandet er løbet ud. Tid til at lægge en brik?
has-timed-out = Tiden er gået for { $names }.
series = Serie
open-series = Uendelig
best-of-three = Bedst af 3
best-of-five = Bedst af 5
start-each = Én start hver
leads = { $name } fører { $score }
partners-lead = { $names } fører { $score }
share-lead = { $names } deler føringen, { $score }
is-level = Det står { $score }
takes-series = Serien går til { $name }, { $score }
share-series = { $names } deler sejren i serien, { $score }
series-ends-level = Serien ender uafgjort, { $score }
new-series = Ny serie
game-of = Spil { $number } af { $length }
game-number = Spil { $number } i træk
after-games = { $standing } efter spil { $games } af { $length }
stands-in = { $level } spiller
by-link = Via link
by-link-hint = På en anden enhed. I sender et link efter hvert træk.
plays-by-link = Spiller via link
waiting-for = Venter på { $name }.
send-to = Send til { $name }
copy-for = Kopiér linket til { $name }
maybe-by-link = Spiller du med en ven via link?
invites-you = { $name } vil spille med dig
invitation-move = Læg en brik, når det er din tur.
invitation-send = Send så et link tilbage, i en besked.
invitation-open = Åbn det link, du får, og spil videre.
choose-seat = Vælg din plads
who-is-here = Hvem spiller her?
who-is-here-hint = De andre spiller så på deres egne enheder, og I sender links til hinanden.
all-are-here = Vi deler denne enhed
move-is-copied = Linket er kopieret. Sæt det ind i en besked.

## Playing

board = Bræt
hand = Dine brikker
scores = Point
turn-left = Drej til venstre
turn-right = Drej til højre
flip = Vend
tip = Vælt
next-here = Næste måde, den passer på her
view-left = Drej bygningen til venstre
view-right = Drej bygningen til højre
confirm = Læg brikken
undo = Fortryd
redo = Gentag
more-pieces = Flere brikker
nudge-pad = Pileknapper
up = Op
down = Ned
left = Venstre
right = Højre
next-spot = Næste sted, den passer
previous-spot = Forrige sted, den passer
copies = { $piece }, { $count } tilbage
without-room = { $piece }, passer ingen steder
your-turn = Din tur
your-turn-with = Din tur med { $paint }
your-turn-shared = Din tur med fælles { $paint }
shared = Fælles
out = færdig
pick-piece = Vælg en brik, og træk den ind på brættet.
pick-or-draw = Vælg en brik, eller tegn formen på brættet.
pick-first-piece = Vælg en brik, og læg den over en ring.
pick-piece-for-own-ring = Vælg en brik, og læg den over ringen i din farve.
show-where = Vis på brættet, hvor den skal ligge.
it-fits = Den passer! Tryk på fluebenet.
it-fits-click = Den passer! Klik for at lægge den.
fit-number = { $number } af { $count }
it-fits-in-ways = Den passer! Tryk igen for en anden måde.
it-fits-in-ways-click = Den passer! Klik for at lægge, eller prøv en anden måde.
next-way = En anden måde, den passer på her
no-such-shape = Ingen brik har den form. Tegn gennem alle dens felter.
not-in-hand = Den brik har du ikke på hånden.
whole-board = Vis hele brættet
back-to-own = Tilbage til dine brikker
pick-first = Vælg først en brik.
fits-nowhere = Den brik passer ingen steder nu.
lot-fell-on = Loddet faldt på { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } brik
       *[other] { $count } brikker
    }
has-no-room = { $name } fik lagt { $pieces }! Nu er der ikke mere plads.
have-no-room = { $names } fik lagt { $pieces } tilsammen! Nu er der ikke mere plads.
has-no-start = { $name } har ikke plads til at begynde denne gang.
has-placed-all = { $name } har lagt alle brikker!
shared-is-done = Den fælles farve er færdig.
took-back = Trækket fra { $name } er fortrudt.
resumed = Spillet er i gang igen.
refused-turn = Det er ikke denne farves tur.
refused-piece = Brikken er ikke på hånden, eller den er uden for brættet.
refused-occupied = En anden brik er i vejen.
refused-start = Din første brik skal dække en ring.
refused-own-start = Din første brik skal dække ringen i din farve.
refused-edge = Aldrig kant mod kant med din egen farve.
refused-corner = Den skal røre din egen farve hjørne mod hjørne.
refused-outside = Alle klodser skal være inden for rammen.
refused-gap = Der må ikke være hul under en klods.
refused-solid-start = Din første brik skal stå på bordet op ad en anden brik.
refused-face = Brikken skal røre din egen farve flade mod flade.
pieces-left = Brikker tilbage
pieces-of = Brikker: { $name }
together = I alt: { $score }

## The coach, hints and tips

coach = Træner
coach-for = Træner til spiller { $number }
take-advice = Prøv trænerens træk
corners-only = Kun hjørne mod hjørne.
bigger-fits = En større brik passer. Læg de store først.
get-nearer = Du kan komme tættere på midten.
keep-more-corners = Du kan få flere hjørner at bygge fra.
close-more-corners = Du kan lukke flere af de andres hjørner.
show-more-cubes = Du kan få mere af din farve øverst.
cover-more-cubes = Du kan dække flere af de andres klodser.
keep-more-footholds = Du kan få flere steder at bygge på.
take-more-footholds = Du kan give de andre færre steder at bygge på.
hint-plain = Hvad med den her? Tryk på fluebenet.
hint-centre = Hvad med den her? Den går mod midten.
hint-covers = Hvad med den her? Den dækker deres klodser.
hint-blocks = Hvad med den her? De andre får færre hjørner.
hint-crowds = Hvad med den her? De andre får færre steder at bygge på.
hint-big = Hvad med den her? Ingen større brik passer.
hint-opens = Hvad med den her? Du får flere hjørner.
hint-spreads = Hvad med den her? Du får flere steder at bygge på.
reach = Vis hver farves område
reach-hint = Farven viser, hvem der kan nå derhen først, og prikkerne, hvem der snart kan.
sounds = Lyd og vibration
read-aloud = Læs højt
read-aloud-hint = En stemme siger navnene, og hvad du skal gøre.
no-voice = Denne enhed har ingen stemme til dette sprog, så intet bliver læst op.
what-to-play = Hvad vil du spille?
beginners-tips = Begynderfejl og gode råd
mistake-edge = Egne brikker kant mod kant
mistake-big = At gemme store brikker for længe
mistake-home = Kun at bygge ved sin start
mistake-hidden = At bygge, hvor det ikke ses
mistake-block = At glemme, at andre kan spærre
big-first = Læg de store brikker tidligt, og gem de mindste til sidst.
head-for-centre = Søg ind mod midten.
build-on-top = Byg, hvor din farve ses oppefra, og dæk de andres.
keep-corners = Hold flere hjørner åbne, og luk de andres.
keep-footholds = Sørg for flere steder at bygge på, og tag de andres.
worse = Dårligere
better = Bedre
big-left = Til sidst er der sjældent plads til dem
small-left = De her passer i små huller
at-home = Let at lukke inde
at-centre = Plads til alle sider
one-corner = Ét hjørne at bygge fra
many-corners = For mange til at lukke
about-coach = Træneren gør opmærksom på det undervejs. Slå træneren til ved en spillers plads eller under Spillere i menuen.

## The end of a game

wins = { $names } vinder!
draw = Uafgjort!
solved = Alle brikker er lagt!
game-over = Spillet er slut
ended-early = Afsluttet før tid
well-played = Godt spillet, alle sammen!
final-scores = Slutresultat
counting = Tæller op …
skip-counting = Spring optælling over
placed-of = { $placed } af { $all } lagt
box-score-of = Efter æsken: { $score }
simple-score-of = Enkel optælling: { $score }
box-score-rule = Reglerne i æsken giver −1 for hver, der er tilbage.
simple-score-rule = Enkel optælling er, hvor mange der er tilbage.
squares-left =
    { $count ->
        [one] { $count } felt tilbage
       *[other] { $count } felter tilbage
    }
triangles-left =
    { $count ->
        [one] { $count } trekant tilbage
       *[other] { $count } trekanter tilbage
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } brik tilbage
       *[other] { $count } brikker tilbage
    }
seen-from-above = Set oppefra
all-placed = Alle brikker lagt
smallest-last = Den mindste til sidst
mean-of-two = To farver tæller som deres gennemsnit.
counts-for-nobody = Fælles { $paint } tæller ikke for nogen.
rematch = Revanche
send-result-hint = Send resultatet, så alle kan se, hvordan det gik.
counts-for-none = Under halvdelen af brikkerne blev lagt, så spillet tæller ikke for nogen.
played-on-not-counted = Dette spil er spillet videre fra et andet, så det tæller ikke på ranglisten.
set-up-not-counted = Dette spil begyndte fra en opstillet stilling, så det tæller ikke på ranglisten.
first-without-head-start = Bedst uden forspringet: { $names }.
ran-out-of-time = { $names } løb tør for tid.
with-help = Med hjælp
not-counted = Tæller ikke på ranglisten
praise-personal-best = Personlig rekord!
praise-five-squares = Alle brikker med fem felter er lagt!
praise-six-triangles = Alle brikker med seks trekanter er lagt!
praise-four-cubes = Alle de største brikker er lagt!
praise-most-pieces = Flest brikker af alle!
praise-crossed = Tværs over hele brættet!
praise-highest = Helt på toppen af bygningen!
praise-last-piece = Lagde spillets sidste brik!
praise-big-start = Begyndte med tre store brikker!
praise-met-everyone = Mødte alle de andre farver!
praise-middle = Nåede helt ind til midten!
praise-pieces = Fik lagt { $pieces }!
praise-took-part = Tak, fordi du var med!
gold-star-against = Guldstjerne mod { $level }
silver-star-against = Sølvstjerne mod { $level }
first-win = { $name } slog { $level } for første gang!
first-win-without-help = { $name } slog { $level } uden hjælp for første gang!
next-level = Næste trin er { $level }.
top-of-ladder = Det er toppen af stigen!

## What only a screen reader says

piece-in-hand = Brikken i hånden
fits-at = Passer på { $cells }.
does-not-fit-at = Passer ikke på { $cells }.
placed-at = { $what }, på { $cells }.
on-the-board = På brættet
has-not-begun = { $paint } er ikke begyndt.
covers = { $paint } dækker { $cells }.
can-go-on-from = Kan bygge fra { $cells }.
next-legal = Næste lovlige placering
previous-legal = Forrige lovlige placering
move-up = Flyt brikken op
move-right = Flyt brikken til højre
move-down = Flyt brikken ned
move-left = Flyt brikken til venstre

## Lessons and puzzles

learn-to-play = Lær spillet
learn-basics = Lær spillet på to minutter
learn-edition = Lær at spille { $edition }
learn-differences = Lær, hvad der er anderledes i { $edition }
step-of = Trin { $number } af { $count }
skip-step = Spring trinnet over
start-again = Start forfra
next = Næste
play-a-game = Tag et spil
correct = Rigtigt
incorrect = Forkert
tap-until-in-dashes = Tryk på den igen, til den ligger i det stiplede.
try-the-dashes = Det må man også. Prøv nu det stiplede sted.
teach-start = Start i et hjørne. Træk brikken derhen.
teach-corner = Læg næste brik hjørne mod hjørne med din egen.
teach-edge = Aldrig kant mod kant. Flyt den, så kun hjørnerne mødes.
teach-others = Du må gerne røre andre farver. Læg den op ad gul.
teach-twist = Vend og drej brikken, til den passer i det stiplede.
teach-fit = En hurtigere måde: Vælg brikken, og tryk, hvor den skal ligge.
teach-draw = Eller tegn bare formen i én streg langs det stiplede.
teach-block = Gul har ét hjørne at bygge fra. Dæk det!
teach-count = Læg den sidste brik, der passer.
teach-rings = Start på en ledig ring. En brik kan drejes på seks måder.
teach-tip = Spids mod kant er også et hjørne. Prøv det.
teach-table = Start på bordet op ad gul. Træk brikken derhen.
teach-face = Læg næste brik flade mod flade med din egen.
teach-gap = Flyt den, så alle klodser hviler på noget.
teach-standing = Vælt brikken, så den står på højkant.
teach-next-fit = Skift mellem måderne, den passer på, til den står i det stiplede.
teach-view = Drej bygningen, og byg bag muren.
teach-height = Tallet viser, hvor højt din brik når. Byg til tops: 4.
teach-cover = Kun det, der ses oppefra, tæller. Dæk gul!
taught-start = Den første brik dækker et af brættets hjørner.
taught-corner = Hver ny brik rører din egen i et hjørne.
taught-edge = Dine egne brikker deler aldrig en kant.
taught-others = Andre farver må du røre overalt.
taught-twist = Alle brikker kan drejes og vendes.
taught-fit = Et tryk drejer brikken på plads. Tryk igen for en anden måde.
taught-draw = Tegn en briks form, så kommer den af sig selv.
taught-block = Gul er spærret inde og melder pas fra nu af. Det kan også ske for dig.
taught-count = Ingen kan lægge. Hvert lagt felt giver et point. Flest vinder.
taught-rings = Trigon starter på ringene og ikke i hjørnerne.
taught-tip = En spids må røre din egen farve overalt. Resten er, som det plejer.
taught-table = Din første brik står på bordet, op ad en anden, hvis der er en.
taught-face = Hver ny brik deler en flade med din egen.
taught-gap = Ingen huller, og intet uden for glasset.
taught-standing = Alle brikker kan drejes og væltes.
taught-next-fit = Den knap viser alle de måder, brikken kan stå på lige her.
taught-view = Du drejer bygningen med knapperne eller ved at stryge.
taught-height = En klods øverst i glasset får en ring. Ingen kan dække den.
taught-cover = Hver af dine klodser set oppefra giver +1, og hver brik tilbage −1.
puzzles = Opgaver
puzzle-of-today = Dagens opgave
puzzle-number = Opgave { $number }
no-streak = Løs én om dagen. Hvor mange i træk?
solved-today = Løst i dag
solved-yesterday = Løst i går. Kan du tage to i træk?
days-in-a-row = { $days } dage i træk
keep-streak = { $days } dage i træk. Bliv ved!
all-puzzles = Alle opgaver
the-path = Stien
summit = De stærkeste
back-to-path = Til stien
who-is-learning = Hvem lærer?
step-done = færdig
step-skipped = sprunget over
stars-in-all = Stjerner: { $count }
offer-progress = Nogen har øvet sig her som gæst. Var det dig, { $name }?
take-progress = Ja, tag det med
leave-progress = Nej
progress = Fremskridt
characters-beaten = Slagne modstandere
level-over-time = Niveau over tid
no-level-yet = Spil mod computeren og opgaver tegner en kurve her.
streak-length = Dage i træk med dagens opgave: { $count }
best-games = Bedste spil
idea-corners = Brikker, du lagde hjørne mod hjørne: { $count }.
idea-big = Du lagde største størrelse i { $count } af dine fem første træk.
idea-centre = Du nåede midten med brik nummer { $number }.
idea-free-corners = Flest ledige hjørner, du havde på én gang: { $count }.
idea-block = Hjørner, du lukkede for modstanderne: { $count }.
idea-slip = Gange, du smuttede gennem en mur: { $count }.
idea-single-saved = Du gemte det enkelte felt helt til sidst.
idea-single-used = Du gemte det enkelte felt til træk { $number }.
idea-ending = Felter, du lagde i dine tre sidste træk: { $count }.
idea-cubes = Dine terninger, der ses ovenfra: { $count }.
idea-unused = Kapitlets kneb dukkede ikke op denne gang. Kig efter det i næste spil!
solved-of = { $solved } af { $count } løst
easy = Let
medium = Middel
hard = Svær
next-puzzle = Næste opgave
puzzle-rating = Din opgaverating
puzzles-failed = Opgaverne kunne ikke hentes. Tjek forbindelsen, og prøv igen.
puzzle-theme-star = Nå stjernen
puzzle-theme-block = Spær vejen
puzzle-theme-slip = Smut igennem
puzzle-theme-order = Rigtig rækkefølge
puzzle-theme-corner = Gem et hjørne
puzzle-theme-bonus = Bonus
puzzle-theme-quiet = Stille træk
puzzle-theme-ending = Vind slutspillet
right-move = Sådan!
chapter-corners = Hjørne mod hjørne
chapter-big-first = Store brikker først
chapter-centre = Ind mod midten
chapter-keep-corners = Hold hjørner åbne
chapter-block = Spær vejen
chapter-slip-through = Smut igennem
chapter-single-square = Gem eneren
chapter-ending = Vind slutspillet
goal-star = Dæk stjernen.
goal-stars = Dæk alle stjernerne.
goal-reach = Nå stjernen med så få brikker som muligt.
goal-slip = Smut gennem muren, og dæk stjernen.
goal-all = Læg alle dine brikker.
goal-bonus = Læg alle brikker, og den mindste til sidst.
goal-keep = Hold plads til din næste brik, uanset hvad modstanderen gør.
goal-block = Lad ikke modstanderen nå stjernen.
goal-win = Få flest point til sidst.
your-colours = Du er { $paints }.
piece-limit = Brikker, du må bruge: { $count }.
pieces-needed = Brikker, der skal til: { $count }.
best-lead = Størst mulige føring: { $points }.
stars-at = Stjerner: { $cells }.
marked-piece = Markeret brik: { $piece }.
ring-at = Ring: { $cell }.
stars-earned = Stjerner: { $count } af 3
hint-piece = Prøv den markerede brik.
hint-corner = Læg den, så den dækker ringen.
hint-move = Læg den på det stiplede sted.
hint-went-back = Vi går lidt tilbage.
missed-star = Den stjerne kan du ikke længere dække.
no-room-left = Der er ikke plads til det her mere.
single-too-early = Gem den mindste brik til sidst.
star-taken = Modstanderen nåede stjernen.
not-ahead = Det er ikke nok til at vinde.
can-use-fewer = Det kan gøres med færre brikker.
can-win-by-more = Du kan vinde med mere.
try-without-hints = Uden tip får du tre stjerner.
refuted = Efter det svar kan du ikke længere vinde.
puzzle-solved = Løst!
solved-with-help = Klar den uden tip en anden dag, så tæller den som løst.

## The rules page

rules = Regler
aim = Få så mange af dine brikker som muligt ud på brættet, og tag pladsen fra de andre.
allowed = Tilladt
not-allowed = Ikke tilladt
what-you-need = Det skal I bruge
need-original = Et bræt med 20 × 20 felter og fire farver. Hver farve har 21 brikker på et til fem felter, 89 felter i alt.
need-duo = Et bræt med 14 × 14 felter og to farver. Hver farve har 21 brikker på et til fem felter, 89 felter i alt.
need-trigon = En sekskant med 486 trekanter og fire farver. Hver farve har 22 brikker på en til seks trekanter, 110 trekanter i alt.
need-junior = Et bræt med 14 × 14 felter. Med to spillere har hver farve 12 enkle former, to af hver, 88 felter i alt. I det korte spil og med tre eller fire spillere er der én af hver.
need-to-go = Et bræt med 14 × 14 felter og fire farver. Hver farve har 12 brikker, 44 felter i alt.
ours-junior = Det korte spil med én af hver brik og Junior for tre og fire er Hjørnes egen opfindelse. Æsken er til to og har to af hver brik.
ours-to-go = Brættet og brikkerne her er Hjørnes egen opfindelse, lavet til en telefon.
set-up = Før I begynder
start-in-corner = Vælg farver, og aftal, hvem der begynder. Din første brik skal dække et ledigt hjørne af brættet.
start-on-ring = Vælg farver, og aftal, hvem der begynder. Din første brik skal dække et ledigt startfelt, som er markeret med en ring.
two-rules = De to regler
rule-corner = Hver ny brik skal røre din egen farve i et hjørne.
rule-edge = Den må aldrig røre din egen farve langs en kant.
corner-to-corner = Hjørne mod hjørne
edge-to-edge = Kant mod kant
not-touching = Rører ikke
others-may-touch = Du må gerne røre andre farver
tip-against-side = Spids mod kant tæller som et hjørne
turns = Spillets gang
turns-text = Turen går med uret, én brik ad gangen. Du må dreje og vende brikken, men når den er lagt, bliver den liggende. Kan du lægge en brik, skal du gøre det. Kan du ikke, melder du pas. Spillet slutter, når ingen kan lægge.
scoring = Point
scoring-squares = Hvert lagt felt giver et point.
scoring-triangles = Hver lagt trekant giver et point.
scoring-bonus = Får du lagt alle brikker, giver det +15, og +5 oveni, hvis den mindste kom sidst. Flest point vinder, og står I lige, deler I pladsen.
scoring-box = Reglerne i æsken giver i stedet minus for det, der er tilbage, med de samme bonusser. Rækkefølgen bliver den samme, og resultatet viser begge dele.
scoring-simple = Med enkel optælling er der ingen bonus, og resultatet viser også, hvor meget der er tilbage.
scoring-junior = Flest point vinder, og står I lige, deler I pladsen. Resultatet viser også, hvor meget der er tilbage.
example-left = Disse to er tilbage:
example-last = Alle lagt, denne til sidst:
player-counts = To, tre eller fire spillere
for-one = Alene spiller du alle fire farver og prøver at få lagt alle brikker.
for-two = To spillere tager to farver hver og lægger pointene sammen. Hver farve har sin egen tur og sine egne hjørner at bygge fra.
for-two-junior = To spillere tager hver sin farve.
for-three = Tre spillere tager hver sin farve og skiftes til at lægge den fjerde, som ikke tæller for nogen. Eller også tager én to farver og får gennemsnittet af dem; gennemsnittet er Hjørnes egen regel.
for-three-trigon = Tre spillere tager hver sin farve og spiller på et mindre bræt.
for-four = Fire spillere tager hver sin farve. Med to hold lægger de, der sidder over for hinanden, deres point sammen.
solid-aim = Byg sammen, og få mest muligt af din farve øverst til sidst.
need-solid = To til fire spillere får hver sin farve. Hver farve har 11 brikker på to til fire klodser. Brikkerne kan drejes på alle leder, men ikke spejles: De to skruer er forskellige brikker.
solid-differs = Denne udgave følger æsken og er anderledes end de andre: Brikkerne rører hinanden med flader og ikke med hjørner, og den, der bliver spærret inde, er ude resten af spillet.
solid-start = Vælg en ramme at bygge i. Størrelsen afhænger af, hvor mange I er. Den første brik må stå hvor som helst på bordet. De andre farvers første brik skal stå på bordet med en flade op ad en brik, der er lagt.
solid-rules = De tre regler
face-to-face = Flade mod flade
over-gap = Over et hul
outside-plan = Uden for rammen
solid-turns = Turen går med uret, én brik ad gangen. Kan du lægge en brik, skal du gøre det. Kan du ikke, er du ude, også selv om der bliver plads senere. Spillet slutter, når alle er ude.
solid-scoring = Se lige oppefra. Hver klods, du kan se i din farve, giver +1, og hver brik, du har tilbage, giver −1. Flest point vinder, og står I lige, deler I pladsen.
solid-example = 7 set oppefra og disse to tilbage:
solid-controls = Vælg en brik, og peg på en søjle i en af visningerne: Brikken falder på plads. Knapperne drejer den, vælter den og skifter mellem de måder, den passer på. Stryg for at dreje bygningen. Oppefra viser et tal, hvor højt brikken vil nå, og en ring viser, at søjlen er fuld.
solid-keys = Piletasterne og Enter vælger, flytter og lægger. R drejer, F vælter, N skifter mellem de måder, brikken passer på, og V drejer bygningen.
controls = Styring
by-touch = Berøring
by-touch-text = Træk en brik ind på brættet, tryk på den og så på et hjørne, eller tegn formen på brættet. Drej og vend den med knapperne, og læg den med fluebenet.
by-mouse = Mus
by-mouse-text = Klik på en brik, og klik igen for at lægge den. Hjulet drejer den, og et højreklik vender den.
by-keyboard = Tastatur
by-keyboard-text = Piletasterne og Enter vælger, flytter og lægger. R drejer, F vender, N finder næste sted, brikken passer, Esc lægger den tilbage, og Ctrl+Z fortryder.
questions = Typiske spørgsmål
how-many = Hvor mange kan være med?
how-many-answer = To til fire, og Duo er for to. Computeren kan tage enhver af pladserne. Original, Trigon og To Go kan også spilles alene.
two-or-three = Hvordan spiller man to eller tre?
two-or-three-answer = I Original og To Go tager to spillere to farver hver. Tre tager én hver og skiftes om den fjerde. I Duo og 3D har alle én farve.
who-wins = Hvem vinder?
who-wins-answer = Den, der har flest point, når ingen kan lægge: Alt, hvad du lægger, tæller, og normal optælling giver bonus for at få lagt det hele, dog ikke i Junior. I 3D vinder den, der ses mest oppefra, fratrukket de brikker, der er tilbage.
what-age = Fra hvilken alder?
what-age-answer = Fra syv år. Man behøver ikke at kunne læse, og Junior har enklere brikker til mindre børn.
which-differ = Hvad er forskellen på udgaverne?
which-differ-answer = Original er det store bræt. Duo er en kort duel fra midten. Trigon har trekanter. Junior har færre og enklere brikker. To Go kan være på en telefon. I 3D bygger I opad, flade mod flade.
credit = Bernard Tavitian opfandt Blokus, som udkom i 2000. Stefan Kögl opfandt 3D-spillet under navnet Rumis. Blokus er et varemærke, der tilhører Mattel. Hjørne er et uafhængigt projekt og er hverken lavet eller godkendt af Mattel.

## Standings and ladders

standings = Rangliste
period = Periode
today = I dag
this-weekend = Denne weekend
last-weekend = Sidste weekend
last-days = { $count } dage
all-time = I alt
no-standings = Ingen færdige spil her endnu.
standings-hint = Tryk på et navn for at se de indbyrdes opgør: vundet, uafgjort og tabt mod den spiller. Et spil, der blev opgivet, før halvdelen af brikkerne var lagt, tæller ikke for nogen.
who = Spiller
games = Spil
won = Sejre
against = Mod { $name }
ladders-of = Stiger: { $name }
gold-star-hint = En guldstjerne får du for at slutte foran en computer i et helt spil uden hjælp.
silver-star-hint = En sølvstjerne får du for at klare det med hjælp: tip, fortrudte træk, træneren, studiebrættets motor, forspring, en computer som makker eller på din plads, eller en person eller et svagere niveau, der trækker for modstanderen.
ladder-details = Detaljer
wins-of = Vundet { $wins } af { $games }
best-score = bedst: { $score }
best-with-colours = bedst med { $count } farver: { $score }
beaten-by = Slået med op til { $margin }
not-beaten = Ikke slået
try-level = Prøv { $level }
level-moved = Niveauet er gået fra { $first } til { $now }
other-editions = Ikke spillet endnu

## Stored games, installing and updating

my-games = Mine spil
no-games = Ingen spil endnu. Alle dem, du starter, bliver gemt her.
move-number = Træk { $number }
show-more = Vis flere
search = Søg
search-hint = Navn, udgave eller dato
anyone = Alle personer
any-edition = Alle udgaver
state = Status
any-state = Alle spil
in-progress = I gang
finished = Færdige
games-found = Spil fundet: { $count }
show-all = Vis alle
delete = Slet
games-deleted =
    { $count ->
        [1] Spillet er slettet.
       *[other] { $count } spil er slettet.
    }
only-undo = Der er ikke plads i Senest slettet, så Fortryd er den eneste vej tilbage.
recently-deleted = Senest slettet
recently-deleted-count = Senest slettet ({ $count })
deleted-hint = Et slettet spil gemmes i { $days } dage, medmindre der bliver brug for pladsen.
games-evicted = Lageret er fuldt. Spil fjernet før tid fra Senest slettet: { $count }.
days-left = Dage tilbage: { $days }
bring-back = Gendan
brought-back = Spillet er tilbage under Mine spil.
damaged = Dette spil kan ikke læses
damaged-is-kept = Det bliver gemt, som det er.
download-raw = Download det
open-beginning = Åbn til og med træk { $moves }
open-setup = Start det forfra
not-saved = Ikke gemt: Browserens lager er fuldt eller blokeret.
not-saved-briefly = Ikke gemt: ingen plads.
hide-warning = Skjul advarslen
save-as-file = Gem som fil
save-and-clear-out = Gem alle, fjern { $count } af de gamle spil
save-and-clear-out-up-to = Gem alle, fjern op til { $count } af de gamle spil
clear-out-hint = De ældste færdige spil fjernes. Resultaterne tæller stadig i ranglisten.
is-file-saved = Er filen gemt?
look-for-file = Kig først efter denne fil på enheden. Når de gamle spil er fjernet, findes trækkene kun dér.
save-again = Gem filen igen
file-is-saved = Jeg har filen: fjern spillene
cleared-out = Alle spil ligger i filen, så pas godt på den. Gamle, færdige spil fjernet: { $count }.
nothing-to-clear-out = Alle spil ligger i filen. Der var ingen gamle, færdige spil at fjerne.
kept-both = Spillet blev også ændret på en anden fane. Begge versioner ligger under Mine spil.
restored-counts = Spil tilføjet: { $added }. Fandtes i forvejen: { $known }.
restored-damaged = Kan ikke læses, men er gemt: { $count }.
restored-results = Resultater fra fjernede spil tilføjet: { $count }.
damaged-results = Resultater, der ikke kan læses: { $count }.
undo-import = Fortryd importen
import-undone = Importen er fortrudt.
no-room-for =
    { $count ->
        [one] Ikke plads til { $count } spil. Det ligger kun i filen.
       *[other] Ikke plads til { $count } spil. De ligger kun i filen.
    }
backup-is-cut = Slutningen af filen mangler.
loading = Indlæser …
ready-offline = Klar til at spille offline
update-ready = En ny version er klar.
update = Opdater
update-loses-title = Noget er ikke gemt
update-loses = Opdateringen genindlæser siden, og så forsvinder det, der ikke er gemt. Gem det først som fil, eller skaf plads ved at slette spil.
update-anyway = Opdater alligevel
install = Installer
install-title = Læg Hjørne på hjemmeskærmen
install-share = Tryk på »Del« i browseren. Kan du ikke se knappen, så tryk først på •••.
install-add = Rul ned, og vælg »Føj til hjemmeskærm«.
install-why = Browseren kan glemme et websted og dets spil efter en uge uden besøg. En installeret app bliver ikke glemt.
install-awake = Før iOS 18.4 kan den installerede app ikke holde skærmen tændt under et spil.
install-carry = Den installerede app har sit eget lager. Vil du have dine spil med, så gem dem som fil her, og åbn filen i appen under Mine spil.

## Files, links and pictures

games-as-file = Gem alle som fil
games-from-file = Åbn en fil
file-hint = Filen rummer alle dine spil, personer og indstillinger, som sikkerhedskopi eller til en anden enhed. Du kan også åbne, slippe eller indsætte en .blksgf-trækliste.
paste-link = Indsæt et link
paste-hint = Indsæt et link til et spil, teksten fra en .blksgf-trækliste eller Duo-træk som 55t6/99t4.
link-or-record = Link eller trækliste
open = Åbn
share = Del
share-game = Del spillet
link = Link til spillet
send-link = Send link
copy-link = Kopiér link
link-hint = Linket rummer hele spillet. Send et efter hvert træk for at spille med en ven, eller scan koden for at fortsætte på en anden enhed.
link-copied = Linket er kopieret.
link-not-copied = Browseren ville ikke kopiere linket. Kopiér det fra feltet nedenfor.
qr-code = QR-kode til linket
record-file = Trækliste (.blksgf)
picture-file = Billede ({ $kind })
after-move = Efter træk { $number }
game-added = Spillet er føjet til Mine spil.
moved-on = Din kopi af spillet har fået de nye træk.
move-replaced = Det sidste træk blev fortrudt, og et andet blev lavet. Din kopi har det nye.
game-known = Du har allerede dette spil med alle disse træk.
branched = Spillet er ikke magen til din kopi. Begge versioner ligger under Mine spil.
version-number = Version { $number }
game-annotated = Din kopi af spillet har fået nye varianter eller noter.
link-has-main-line = Et link rummer kun hovedvarianten. Varianter, kommentarer og analysen kommer ikke med. En trækliste har også varianter og kommentarer.
without-variations = Varianter, der begynder før opstillingen, er udeladt.
unshown-variations = Nogle varianter kan ikke vises, men kommer med i træklisten.
without-early-moves = Træk før opstillingen vises ikke.
games-refused = Ikke tilføjet: { $count }. Spil { $number }: { $why }
games-left = Tilbage i filen: { $count }.
add-more = Tilføj { $count } mere
refused = Det blev ikke åbnet, og intet er ændret. { $why }
one-file = Åbn én fil ad gangen.
is-empty = Det er tomt.
no-game = Det indeholder hverken trækliste, link eller sikkerhedskopi.
garbled = Teksten er beskadiget eller er ikke et Hjørne-spil.
cut-short = Slutningen mangler.
save-too-large = Det er for stort. Et gemt spil må højst fylde { $most } kB.
record-too-large = Det er for stort. En trækliste må højst fylde { $most } MB.
backup-too-large = Det er for stort. En sikkerhedskopi må højst fylde { $most } MB.
too-many-preset-changes = Opstillingen har mere end { $most } ændringer.
unknown-charset = Tegnsættet »{ $name }« er ukendt. Gem træklisten som UTF-8 med CA[UTF-8].
wrong-charset = Teksten er ikke gyldig { $name }. Gem filen som UTF-8 i et tekstprogram. Står der CA[…] i den, så ret det til CA[UTF-8].
too-deep = Varianterne ligger i mere end { $levels } lag.
newer = Det kommer fra en nyere version. Opdater Hjørne for at åbne det.
link-cut-short = Linket er klippet over. Kopiér det hele, eller bed om spillet som fil.
link-changed = Linket er blevet ændret eller klippet over undervejs. Bed om det igen.
nameless = Der står ikke i træklisten, hvilket spil den hører til.
unknown-game = »{ $name }« er ikke en udgave eller ramme, som Hjørne har.
player-count =
    { $count ->
        [one] { $edition } findes ikke til { $count } spiller.
       *[other] { $edition } findes ikke til { $count } spillere.
    }
unreadable-move = Træk { $number } kan ikke læses.
illegal-move = Træk { $number } ({ $paint }) bryder en regel: { $rule }
unreadable-code = Træk { $number }, »{ $code }«, er ikke et træk på fire tegn.
illegal-code = Træk { $number }, »{ $code }«, bryder en regel: { $rule }
illegal-preset = En { $paint } brik i opstillingen bryder en regel: { $rule }

## The study board

study = Studér
study-board = Studiebræt
study-name = Studiets navn
study-of = Studie med { $count } træk
pieces = Brikker
moves = Træk
move-of = Træk { $number } af { $count }
move-in-variation = Variant, træk { $number }
before-first-move = Starten
named = { $name }: { $what }
move-called = { $paint }, { $piece }, på { $cells }
first-move = Til starten
previous-move = Forrige træk
next-move = Næste træk
last-move = Til slutningen
previous-variation = Forrige variant
next-variation = Næste variant
autoplay = Afspil trækkene
play-on = Spil videre herfra
place-to-vary = Læg en brik for at starte en variant.
more-moves = Flere træk: { $count }
comment = Kommentar
promote = Ryk varianten op
delete-line = Slet dette træk og de følgende
undelete-line = Fortryd sletningen
move-numbers = Træknumre på brikkerne
mark-brilliant = Meget godt træk
mark-good = Godt træk
mark-interesting = Interessant træk
mark-doubtful = Tvivlsomt træk
mark-bad = Dårligt træk
mark-blunder = Meget dårligt træk
too-large-to-keep = Dette træ fylder over { $most } kB og er for stort til Mine spil. Du kan se det igennem, men ikke tilføje noget.
too-large-to-change = Ændringen blev ikke lavet: Et gemt spil må højst fylde { $most } kB.
openings = Åbninger
show-book = Vis åbningsbogen
book-hint = Trækkene med et tal er fra åbningsbogen.
out-of-book = Denne stilling er ikke i åbningsbogen.
no-book = Der er ingen åbningsbog til denne måde at spille på.
book-failed = Åbningsbogen kunne ikke hentes. Tjek forbindelsen, og prøv igen.
whose-games = Hvis spil
games-from-here = Spil herfra: { $count }.
won-drawn-lost = Vundet { $won }, uafgjort { $drawn }, tabt { $lost }.
no-own-games = Spil, du spiller færdige, vises her med træk og resultater.
engine = Motor
best-moves = Bedste træk
who-gets-what = Hvem får hvad
owners-hint = En prik viser, hvem der nok får feltet. Jo større, jo sikrere.
counts-as-help = Spillet er ikke slut, så dette tæller som hjælp.
margins-hint-ahead = Hvert tal er en prognose for, hvor mange point { $name } ender foran den bedste modstander. Tryk på et træk for at spille det.
margins-hint-alone = Hvert tal er en prognose for, hvor meget der vil mangle i at få lagt det hele. Tryk på et træk for at spille det.
positions-searched = Stillinger undersøgt: { $count }
has-stopped-thinking = Den er stoppet efter et minut.
think-on = Tænk igen
waits-for-review = Den venter, til analysen er færdig.
no-moves-left = Ingen farve kan lægge en brik.
solved-win = Løst: Med bedste spil vinder { $name } med { $points }.
solved-draw = Løst: Med bedste spil ender det uafgjort.
solved-alone = Løst: Med bedste spil bliver resultatet { $score }.
set-up-position = Lav en stilling
set-up-from-here = Stil op herfra
set-up-hint = Tryk på en farve for at få dens brikker. Tryk på en brik på brættet for at fjerne den.
piece-is-beneath = En anden brik hviler på den.
finish-position = Stilling
clear-board = Ryd brættet
remove-piece = Fjern: { $piece }
on-turn = I trækket
turn-passes = { $paint } kan ikke lægge, så { $next } lægger først.
cannot-place = { $paint } kan ikke lægge nogen brik.
study-it = Studér stillingen
play-it-out = Spil den færdig
opponents-level = Computerens niveau
game-for = { $edition } for { $count }: { $form }
practice = Træning
practise-mistakes = Lær af fejlene
my-mistakes-due = Lær af fejlene ({ $count })
mistakes-of-due = Ret fejl: { $name } ({ $count })
nothing-to-practise = Analysér et spil, så kommer fejlene igen her som opgaver.
position-of = Stilling { $number } af { $count }
find-best = Find det bedste træk for { $paint }. Det spillede står i omrids.
checking-move = Tjekker trækket …
try-lost = Det koster ca. { $points }. Prøv et andet.
is-the-best = Det er det bedste træk.
is-as-good = Det er højst ét point fra det bedste.
answer-is = Det stiplede træk er bedre: { $cells }.
show-answer = Vis svaret
move-cost = Træk { $number } kostede { $name } cirka { $points }.
practised = Rigtigt i første forsøg: { $solved } af { $count }.
misses-come-back = Dem, du ikke klarede, kommer igen under Lær en anden dag.

## The review

review = Analyse
stop-review = Stop
resume-review = Fortsæt analysen
chart-of-leads = Prognosen efter hvert træk: point foran den bedste modstander til sidst.
chart-of-solitaire = Prognosen efter hvert træk: hvor meget der til sidst mangler i at få lagt det hele.
costliest = De dyreste træk
no-costly-moves = Analysen fandt ingen træk, der kostede noget videre.
count-of-points = { $count } point
next-move-cost = Næste træk ser ud til at koste { $name } cirka { $points }. Det stiplede ser bedre ud: { $cells }.
reason-bonus = Det bevarer chancen for at lægge alle brikker og få bonus.
reason-single = Det bevarer chancen for at lægge den mindste brik til sidst og få ekstra bonus.
reason-piece = Det giver plads til den stribede brik, som ellers aldrig kan lægges.
reason-last-place = Det redder den stribede brik. Ellers kan { $name } svare ved »!«, og så kan den aldrig lægges.
reason-no-move = Det giver plads til det stribede træk. Ellers har { $name } intet træk tilbage.
reason-shut-out = Så har { $name } intet træk. Ellers er det stribede stadig muligt.
reason-piece-block = Så har { $name } ikke plads til den stribede brik.
reason-bigger = Det lægger en større brik uden at opgive plads.
reason-centre = Det kommer tættere på den stribede midte.
reason-corner = Det tager hjørnet med »!«. Ellers kan { $name } svare derfra og komme ind i det stribede område.
reason-break-in = Det forhindrer svaret med »!«, som lukker { $name } ind i det stribede område.
reason-cut-off = Det holder vejen til det stribede område åben. Ellers kan { $name } svare ved »!« og spærre den.
reason-area = Så kan det stribede område nås på to træk.
reason-keep-out = Det holder { $name } ude af det stribede område i mindst to træk.
reason-area-later = Hvis { $name } svarer ved »!«, kan det stribede område stadig nås på to træk.
reason-keep-out-later = Hvis { $name } svarer ved »!«, er det stribede område stadig lukket i to træk mere.
reason-first = Så er { $name } ét træk fra det stribede område, og alle modstandere længere væk.
reason-urgent = Det tager de stribede felter, før { $name } når det. Det spillede træk kunne have ventet.
reason-covered = Det forhindrer svaret med »!«, hvor { $name } bygger oven på det stribede.
reason-safe-cubes = Det giver mere øverst, som ingen kan dække i næste træk. Striberne viser hvor.
reason-covers = Det dækker flere af de andres klodser. Striberne viser hvor.
reason-room = Så får { $name } mindre plads og kan ikke nå det stribede rum.
next-move-shines = Næste træk, med stjernen, er det bedste øjeblik for { $name }: cirka { $points } bedre end det oplagte træk.
best-moment = Bedste øjeblik: træk { $number }
accuracy = Præcision { $percent } %
looks-even = Prognose: Spillet er lige.
look-level = Prognose: { $names } ligger nogenlunde lige i toppen.
looks-ahead = Prognose: { $name } fører med cirka { $points }.
won-by = { $name } vandt med { $points }.
was-drawn = Det endte uafgjort.
shared-first-place = { $names } delte førstepladsen.
start-review = Analysér spillet
review-hint = Analysen bedømmer hvert træk og viser en bedre variant, hvor et træk kostede point.
nothing-to-review = Der er ingen træk at analysere.
chart-of-two = Grafen viser prognosen efter hvert træk: hvem der ender foran, og med hvor mange point.
mean-loss = Tab i snit { $points }
grade-best = Bedste træk
grade-good = Godt træk
grade-inaccuracy = Unøjagtighed
grade-mistake = Fejl
grade-blunder = Brøler
inaccuracies =
    { $count ->
        [one] { $count } unøjagtighed
       *[other] { $count } unøjagtigheder
    }
count-of-mistakes = { $count } fejl
blunders =
    { $count ->
        [one] { $count } brøler
       *[other] { $count } brølere
    }
graded = Træk { $number }: { $grade }.
