### Norsk nynorsk
###
### piece = brikke, square = rute, cube = kube, corner = hjørne, edge = kant, face = flate, board = brett, plan = ramme
### move = trekk, turn = tur, game = parti, place = leggje, pass = stå over, turn = dreie, flip = vende, tip over = velte
### edition = utgåve, hint = tips, tips = råd, coach = trenar, head start = forsprang, standings = tabell, ladder = stige
### record = referat, position = stilling, variation = variant, review = analyse, engine = motor, puzzle = nøtt, link = lenkje

## The language, and what shows before the game has started

language-name = Norsk nynorsk
# Chromium has no data for nn, and would write dates, numbers and lists in English.
intl-locale = nb
boot-loading = Lastar …
boot-failed = Klarte ikkje å laste spelet. Sjekk nettet, og prøv igjen.
boot-crashed = Noko gjekk gale. Lagra parti er trygge.
boot-old = Nettlesaren er for gammal for spelet. Det treng Safari 16.4, Chrome 97 eller Firefox 102, med WebAssembly på.
boot-reload = Last på nytt

## Names

blue = blå
yellow = gul
red = raud
green = grøn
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
right-screw = Høgreskrue
piece-of-squares =
    { $size ->
        [1] 1 rute
       *[other] { $letter }-form, { $size } ruter
    }
piece-of-triangles =
    { $size ->
        [1] 1 trekant
       *[other] { $letter }-form, { $size } trekantar
    }
piece-of-cubes = { $letter }-form, { $size } kubar
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Hjørne mot hjørne, aldri kant mot kant
new-game = Nytt parti
start-game = Start partiet
play = Spel
play-again = Spel igjen
go-on = Hald fram
unfinished-is-kept = Partiet du held på med, blir liggjande under Mine parti.
which-edition = Utgåve
other-games = Andre spel
for-the-youngest = For dei yngste
players = Spelarar
player-range = { $fewest }–{ $most } spelarar
count-of-players =
    { $count ->
        [one] { $count } spelar
       *[other] { $count } spelarar
    }
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Spelemåte
more-choices = Meir
play-together = Saman
against-computer = Mot data­maskina
learn = Lær
which-level = Nivå
lineup = Spelarane
add-computer = Legg til ei datamaskin
take-out = Ta ut av spelet
tap-a-face = Trykk på andletet til alle som skal spele.
no-room = Fire kan spele. Trykk på ein av dei for å gje plass.
sitting-out = { $edition } er for { $count }. Ser på: { $names }.
with-friend = Med ein ven langt borte
friend-hint = { $names }: på ei anna eining. De sender ei lenkje etter kvart trekk.
seat-of = Kvar spelar { $number } sit
which-picture = Bilete
no-picture = Utan bilete
which-colour = Farge
colour-number = Farge { $number }
who-begins = Kven byrjar
begins = { $name } byrjar
draw-lots = Trekk lodd
kind-of-score = Poeng
standard-score = Vanleg
standard-score-hint = Poeng for det du legg, og eventuell bonus.
simple-score = Enkel
simple-score-hint = Poeng for det du legg, utan bonus.
around-table = Rundt bordet
around-table-hint = For nettbrett som ligg flatt: Alle får ein plass som vender mot dei.
free-start = Fritt val av start
free-start-hint = Vel eit ledig startfelt. Elles har kvar farge sitt eige.
own-starts = Faste startfelt
bottom-edge = Nede
left-edge = Til venstre
top-edge = Oppe
right-edge = Til høgre
colour-each = Kvar sin farge
colour-each-hint = Alle spelar mot alle.
teams = To lag
teams-hint = Spelar 1 og 3 mot 2 og 4.
shared-colour = Del på ein farge
shared-colour-hint = De byter på den fjerde fargen. Han tel ikkje for nokon.
one-takes-two = Éin tek to
one-takes-two-hint = Spelar 1 har to fargar, og får snittet av dei.
two-colours-each = To fargar kvar
two-colours-each-hint = Alle har to fargar, og får summen av dei.
solitaire = Kabal
solitaire-hint = Du spelar alle fire fargane. Får du lagt alle brikkene?
short-game = Kort parti
short-game-hint = Éi av kvar brikke.
doubles = Doble brikker
doubles-hint = To av kvar brikke, som i eska.
which-plan = Ramme
tower = Tårn
corner = Hjørne
steps = Trapp
pyramid = Pyramide
plan-hint = De byggjer innanfor denne ramma. Det som synest ovanfrå, gir poeng.
menu = Meny
first-screen = Framsida
settings = Innstillingar
close = Lukk
done = Ferdig
back = Tilbake
end-game = Avslutt partiet no
language = Språk
language-missing = Klarte ikkje å laste det språket. Prøv igjen når eininga er på nett.
browsers-language = Som i nettlesaren
theme = Utsjånad
automatic = Auto
light = Lys
dark = Mørk
symbols = Eit symbol på kvar farge
aids = Hjelpemiddel
junior-aids = Hjelpemiddel i Junior
anchors = Prikk der eg kan byggje
dimming = Ton ned brikker som ikkje får plass
fitting = Eit trykk dreier brikka på plass
coordinates = Koordinatar
tempo = Tempo for datamaskina
slow = Roleg
usual = Vanleg
quick = Raskt
snapping = Fest brikka der ho passar

## People

people = Personar
who-plays = Kven spelar?
everyone = Alle { $count }
guest = Gjest
new-person = Ny person
no-people = Legg til dei som spelar her. Alle får sitt eige andlet, sin farge og sine hjelpemiddel, og ein plass i tabellen.
people-hint = Trykk på nokon for å endre namn, utsjånad eller hjelpemiddel, eller for å slå saman eller fjerne.
name = Namn
names-hint = Eit bilete er nok. Er de fleire, set komma mellom namna.
favourite-colour = Yndlingsfarge
aids-of = Hjelpemiddel for { $name }
change-person = Endre denne personen
save = Lagre
remove = Fjern
merge = Slå saman
have-met = { $one } og { $other } har vore med i same parti, så dei kan vere to personar.
merge-anyway = Slå saman likevel
team = Lag { $number }
merge-hint = Kven er same person som { $name }? Den får alle partia.
merge-with = Slå saman med { $name }
name-is-taken = Det finst alt nokon som heiter { $name }.
roster-is-full = Det er plass til { $most } personar. Fjern eller slå saman nokon først, eller spel som gjest.
was-removed = { $name } er fjerna. Partia blir liggjande.
was-merged = Partia til { $gone } høyrer no til { $kept }.
people-left-out = Det er plass til { $most } personar. Namn som ikkje kom med: { $count }. Partia blir liggjande.
roster-is-damaged = Personlista var skadd. Ho er lagd til side, og bygd opp att av namna i partia.
file-roster-is-damaged = Personlista i fila er skadd. Namna er henta frå partia i fila.
file-roster-is-too-large = Personlista i fila er større enn grensa på { $most } MB. Namna er henta frå partia i fila.
is-same-person = Er dette same person?
on-this-device = På denne eininga
in-link-or-file = I lenkja eller fila
same-person = Ja, den same
someone-else = Nei, ein annan
all-the-same = Ja til alle: { $names }
people-added = Nye personar: { $names }.
people-recognised = Same personar som her: { $names }.
people-renamed = Nye namn: { $names }.
people-merged = Slått saman: { $names }.
people-edited = Nytt bilete, ny farge eller nye hjelpemiddel: { $names }.
seat-called = Plass { $number }: { $name }
seat-number = Plass { $number }

## Computer players

sprout = Spire
learner = Lærling
buddy = Kompis
trickster = Luring
expert = Ekspert
master = Meister
legend = Legende
match-me = Mitt nivå
starts-gently = Maskina startar lett, på nivå { $level } av 7, og følgjer resultata dine vidare.
matches-you = Datamaskina spelar på nivå { $level } av 7, ut frå partia dine så langt.
matches-person = Datamaskina spelar på nivå { $level } av 7, tilpassa { $name }.
plays-next-as = I neste parti er datamaskina { $level }.
network-missing = Datamaskina fekk ikkje lasta ei fil. Sjekk nettet.
network-damaged = Datamaskina har ei skadd fil. Gå på nett og hent ei ny.
engine-loading = Datamaskina lastar framleis ei fil ho treng.
robot = Datamaskin
person = Person
who-is = Kven er spelar { $number }
take-over-hint = Den som tek over ein plass, får resultatet, merkt som spela med hjelp.
thinking = Tenkjer …
paused = På pause
pause = Pause
finish-at-once = Spel ferdig
only-computers = No er det berre datamaskiner som kan leggje.
is-decided = Poenga er klare. Berre fellesfargen kan leggje.
try-while-waiting = Du kan prøve brikkene dine medan du ventar.
not-yet = Vent til det er din tur.
hint = Tips
computer-failed = Datamaskina svarar ikkje.
try-again = Prøv igjen

## Head starts, time, series, and playing by link

head-start = Forsprang
head-start-of = Forsprang for { $name }
head-start-hint = I poeng, frå 0 til { $most }.
head-start-limit = Eit forsprang er eit heilt tal poeng, frå 0 til { $most }.
would-have-evened = Eit forsprang ville ha jamna ut dei siste partia dykkar: { $shares }.
use-head-start = Bruk det
time = Tid
no-time = Av
hourglass = Timeglas
clock = Klokke
hourglass-hint = Det blir snudd for kvart trekk. Når tida er ute, får du berre ei påminning.
clock-hint = Den som bruker opp tida, får ikkje leggje meir.
time-for-turn = Per trekk
time-for-side = Per parti
increment = Tillegg per trekk
seconds = { $count } s
time-stands = Tida står stille.
time-is-up = Sanden har runne ut. På tide å leggje ei brikke?
has-timed-out = Tida er ute for { $names }.
series = Serie
open-series = Utan slutt
best-of-three = Best av 3
best-of-five = Best av 5
start-each = Éin start kvar
leads = { $name } leier { $score }
partners-lead = { $names } leier { $score }
share-lead = { $names } deler leiinga, { $score }
is-level = Det står { $score }
takes-series = Serien går til { $name }, { $score }
share-series = { $names } deler sigeren i serien, { $score }
series-ends-level = Serien endar uavgjort, { $score }
new-series = Ny serie
game-of = Parti { $number } av { $length }
game-number = Parti { $number } på rad
after-games = { $standing } etter parti { $games } av { $length }
stands-in = { $level } spelar
by-link = Med lenkje
by-link-hint = På ei anna eining. De sender ei lenkje etter kvart trekk.
plays-by-link = Spelar med lenkje
waiting-for = Ventar på { $name }.
send-to = Send til { $name }
copy-for = Kopier lenkja til { $name }
maybe-by-link = Spelar du med ein ven via lenkje?
invites-you = { $name } vil spele med deg
invitation-move = Legg ei brikke når det er din tur.
invitation-send = Send så ei lenkje tilbake, i ei melding.
invitation-open = Opne lenkja du får, og spel vidare.
choose-seat = Vel plassen din
who-is-here = Kven spelar her?
who-is-here-hint = Dei andre legg då på kvar si eining, og de sender lenkjer til kvarandre.
all-are-here = Vi deler denne eininga
move-is-copied = Lenkja er kopiert. Lim henne inn i ei melding.

## Playing

board = Brett
hand = Brikkene dine
scores = Poeng
turn-left = Drei mot venstre
turn-right = Drei mot høgre
flip = Vend
tip = Velt
next-here = Neste måte ho passar på her
view-left = Drei bygget mot venstre
view-right = Drei bygget mot høgre
confirm = Legg brikka
undo = Angre
redo = Gjer om
more-pieces = Fleire brikker
nudge-pad = Pilknappar
up = Opp
down = Ned
left = Venstre
right = Høgre
next-spot = Neste stad ho passar
previous-spot = Førre stad ho passar
copies = { $piece }, { $count } att
without-room = { $piece }, får ikkje plass
your-turn = Din tur
your-turn-with = Din tur med { $paint }
your-turn-shared = Din tur med felles { $paint }
shared = Felles
out = ferdig
pick-piece = Vel ei brikke, og dra henne til brettet.
pick-or-draw = Vel ei brikke, eller teikn forma på brettet.
pick-first-piece = Vel ei brikke, og legg henne over ein ring.
pick-piece-for-own-ring = Vel ei brikke, og legg henne over ringen i din farge.
show-where = Vis på brettet kvar ho skal liggje.
it-fits = Ho passar! Trykk på haken.
it-fits-click = Ho passar! Klikk for å leggje.
fit-number = { $number } av { $count }
it-fits-in-ways = Ho passar! Trykk igjen for ein annan måte.
it-fits-in-ways-click = Ho passar! Klikk for å leggje, eller prøv ein annan måte.
next-way = Ein annan måte ho passar på her
no-such-shape = Inga brikke har den forma. Teikn gjennom alle rutene.
not-in-hand = Den brikka har du ikkje på handa.
whole-board = Vis heile brettet
back-to-own = Tilbake til brikkene dine
pick-first = Vel ei brikke først.
fits-nowhere = Denne brikka får ikkje plass no.
lot-fell-on = Loddet fall på { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } brikke
       *[other] { $count } brikker
    }
has-no-room = { $name } fekk lagt { $pieces }! No er det ikkje meir plass.
have-no-room = { $names } fekk lagt { $pieces } til saman! No er det ikkje meir plass.
has-no-start = { $name } har ikkje plass til å byrje denne gongen.
has-placed-all = { $name } har lagt alle brikkene!
shared-is-done = Den felles fargen er ferdig.
took-back = Angra trekket til { $name }.
resumed = Partiet er i gang att.
refused-turn = Denne fargen har ikkje tur no.
refused-piece = Brikka er ikkje på handa, eller ho er utanfor brettet.
refused-occupied = Ei anna brikke er i vegen.
refused-start = Den første brikka di må dekkje ein ring.
refused-own-start = Den første brikka må dekkje ringen i din farge.
refused-edge = Aldri kant mot kant med eigen farge.
refused-corner = Ho må liggje hjørne mot hjørne med eigen farge.
refused-outside = Alle kubane må vere innanfor ramma.
refused-gap = Det kan ikkje vere holrom under ein kube.
refused-solid-start = Den første brikka di må stå på bordet, inntil ei anna brikke.
refused-face = Brikka må liggje flate mot flate med eigen farge.
pieces-left = Brikker att
pieces-of = Brikker: { $name }
together = Til saman: { $score }

## The coach, hints and tips

coach = Trenar
coach-for = Trenar for spelar { $number }
take-advice = Prøv trenartrekket
corners-only = Berre hjørne mot hjørne.
bigger-fits = Ei større brikke får plass. Legg dei store først.
get-nearer = Du kan kome nærare midten.
keep-more-corners = Du kan få fleire hjørne å byggje frå.
close-more-corners = Du kan stengje fleire hjørne for dei andre.
show-more-cubes = Meir av fargen din kan synast ovanfrå.
cover-more-cubes = Du kan dekkje fleire av kubane deira.
keep-more-footholds = Du kan få fleire stader å byggje på.
take-more-footholds = Du kan gi dei andre færre stader å byggje på.
hint-plain = Kva med denne? Trykk på haken.
hint-centre = Kva med denne? Ho går mot midten.
hint-covers = Kva med denne? Ho dekkjer kubane deira.
hint-blocks = Kva med denne? Dei andre får færre hjørne.
hint-crowds = Kva med denne? Dei andre får færre stader å byggje på.
hint-big = Kva med denne? Inga større brikke får plass.
hint-opens = Kva med denne? Du får fleire hjørne.
hint-spreads = Kva med denne? Du får fleire stader å byggje på.
reach = Vis området til kvar farge
reach-hint = Farga felt viser kven som kjem dit først, og prikkar kven som snart kan.
sounds = Lyd og vibrering
read-aloud = Les høgt
read-aloud-hint = Ei stemme seier namna og kva du skal gjere.
no-voice = Denne eininga har inga stemme for dette språket, så ingenting blir lese opp.
what-to-play = Kva vil du spele?
beginners-tips = Nybyrjarfeil og gode råd
mistake-edge = Eigne brikker kant mot kant
mistake-big = Å spare store brikker for lenge
mistake-home = Å byggje berre ved starten
mistake-hidden = Å byggje der det ikkje synest
mistake-block = Å gløyme at andre kan stengje
big-first = Legg dei store brikkene tidleg, og spar dei minste til slutt.
head-for-centre = Set kursen mot midten.
build-on-top = Bygg der fargen din synest ovanfrå, og dekk over dei andre.
keep-corners = Hald fleire hjørne opne, og steng for dei andre.
keep-footholds = Ha fleire stader å byggje på, og ta stadene til dei andre.
worse = Dårlegare
better = Betre
big-left = Til slutt får desse sjeldan plass
small-left = Desse passar i små hol
at-home = Lett å stengje inne
at-centre = Plass på alle sider
one-corner = Eitt hjørne å byggje frå
many-corners = For mange til å stengje
about-coach = Trenaren seier frå om dette undervegs. Slå han på ved plassen til ein spelar, eller under Spelarar i menyen.

## The end of a game

wins = { $names } vinn!
draw = Uavgjort!
solved = Alle brikkene er lagde!
game-over = Partiet er slutt
ended-early = Avslutta før tida
well-played = Godt spelt, alle saman!
final-scores = Sluttresultat
counting = Tel opp …
skip-counting = Hopp over teljinga
placed-of =
    { $placed ->
        [one] { $placed } av { $all } lagd
       *[other] { $placed } av { $all } lagde
    }
box-score-of = Etter øskja: { $score }
simple-score-of = Enkel teljing: { $score }
box-score-rule = Reglane i øskja gir −1 for kvar som er att.
simple-score-rule = Enkel teljing er kor mange som er att.
squares-left =
    { $count ->
        [one] { $count } rute att
       *[other] { $count } ruter att
    }
triangles-left =
    { $count ->
        [one] { $count } trekant att
       *[other] { $count } trekantar att
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } brikke att
       *[other] { $count } brikker att
    }
seen-from-above = Sett ovanfrå
all-placed = Alle brikkene lagde
smallest-last = Den minste til slutt
mean-of-two = To fargar tel som snittet av dei.
counts-for-nobody = Felles { $paint } tel ikkje for nokon.
rematch = Omkamp
send-result-hint = Send resultatet, så alle ser korleis det gjekk.
counts-for-none = Under halvparten av brikkene vart lagde, så partiet tel ikkje for nokon.
played-on-not-counted = Dette partiet er spela vidare frå eit anna, så det tel ikkje i tabellen.
set-up-not-counted = Dette partiet byrja frå ei oppsett stilling, så det tel ikkje i tabellen.
first-without-head-start = Best utan forspranget: { $names }.
ran-out-of-time = Tida gjekk ut for { $names }.
with-help = Med hjelp
not-counted = Tel ikkje i tabellen
praise-personal-best = Personleg rekord!
praise-five-squares = Alle brikker med fem ruter er lagde!
praise-six-triangles = Alle brikker med seks trekantar er lagde!
praise-four-cubes = Alle brikker med fire kubar er lagde!
praise-most-pieces = Flest brikker av alle!
praise-crossed = Tvers over heile brettet!
praise-highest = Heilt på toppen av bygget!
praise-last-piece = La den siste brikka i partiet!
praise-big-start = Byrja med tre store brikker!
praise-met-everyone = Møtte alle dei andre fargane!
praise-middle = Kom heilt inn til midten!
praise-pieces = Fekk lagt { $pieces }!
praise-took-part = Takk for at du var med!
gold-star-against = Gullstjerne mot { $level }
silver-star-against = Sølvstjerne mot { $level }
first-win = { $name } slo { $level } for første gong!
first-win-without-help = { $name } slo { $level } utan hjelp for første gong!
next-level = Neste trinn er { $level }.
top-of-ladder = Det er toppen av stigen!

## What only a screen reader says

piece-in-hand = Brikka i handa
fits-at = Passar på { $cells }.
does-not-fit-at = Passar ikkje på { $cells }.
placed-at = { $what }, på { $cells }.
on-the-board = På brettet
has-not-begun = { $paint } har ikkje byrja.
covers = { $paint } dekkjer { $cells }.
can-go-on-from = Kan byggje frå { $cells }.
next-legal = Neste lovlege plassering
previous-legal = Førre lovlege plassering
move-up = Flytt brikka opp
move-right = Flytt brikka til høgre
move-down = Flytt brikka ned
move-left = Flytt brikka til venstre

## Lessons and puzzles

learn-to-play = Lær spelet
learn-basics = Lær spelet på to minutt
learn-edition = Lær å spele { $edition }
learn-differences = Lær kva som er annleis i { $edition }
step-of = Steg { $number } av { $count }
skip-step = Hopp over steget
start-again = Start på nytt
next = Neste
play-a-game = Spel eit parti
correct = Rett
incorrect = Feil
tap-until-in-dashes = Trykk på henne igjen, til ho ligg i det stipla feltet.
try-the-dashes = Det var òg lov. Prøv no det stipla feltet.
teach-start = Start i eit hjørne. Dra brikka dit.
teach-corner = Legg neste brikke hjørne mot hjørne med di eiga.
teach-edge = Aldri kant mot kant. Flytt henne så berre hjørna møtest.
teach-others = Du kan leggje inntil andre fargar. Prøv inntil gul.
teach-twist = Vend og drei brikka til ho passar i det stipla feltet.
teach-fit = Ein raskare måte: Vel brikka, og trykk der ho skal liggje.
teach-draw = Eller berre teikn forma, i éin strek i det stipla feltet.
teach-block = Gul har eitt hjørne å byggje frå. Dekk det!
teach-count = Legg den siste brikka som får plass.
teach-rings = Start på ein ledig ring. Ei brikke kan dreiast seks vegar.
teach-tip = Spiss mot kant er òg eit hjørne. Prøv.
teach-table = Start på bordet, inntil gul. Dra brikka dit.
teach-face = Legg neste brikke flate mot flate med di eiga.
teach-gap = Flytt henne så alle kubane kviler på noko.
teach-standing = Velt brikka, så ho står på høgkant.
teach-next-fit = Bla gjennom måtane ho passar på, til ho står i det stipla feltet.
teach-view = Drei bygget, og bygg bak veggen.
teach-height = Talet viser kor høgt brikka når. Bygg til topps: 4.
teach-cover = Berre det som synest ovanfrå, tel. Dekk gul!
taught-start = Den første brikka dekkjer eit hjørne av brettet.
taught-corner = Kvar ny brikke møter di eiga i eit hjørne.
taught-edge = Dine eigne brikker deler aldri ein kant.
taught-others = Andre fargar kan liggje inntil overalt.
taught-twist = Alle brikker kan dreiast og vendast.
taught-fit = Eit trykk dreier brikka på plass. Trykk igjen for ein annan måte.
taught-draw = Teikn forma til ei brikke, så kjem ho av seg sjølv.
taught-block = Gul er stengd inne, og står over frå no av. Det kan skje deg òg.
taught-count = Ingen kan leggje. Kvar rute som er lagd, gir eitt poeng. Flest vinn.
taught-rings = Trigon startar på ringane, ikkje i hjørna.
taught-tip = Ein spiss kan møte eigen farge kvar som helst. Resten er som vanleg.
taught-table = Den første brikka di står på bordet, inntil ei anna om det finst ei.
taught-face = Kvar ny brikke deler ei flate med di eiga.
taught-gap = Ingen holrom, og ingenting utanfor glaset.
taught-standing = Alle brikker kan dreiast og veltast.
taught-next-fit = Den knappen viser alle måtane brikka kan stå på der.
taught-view = Du dreier bygget med knappane, eller ved å sveipe.
taught-height = Ein kube øvst i glaset får ein ring. Ingen kan dekkje han.
taught-cover = Kvar av kubane dine som synest ovanfrå, gir +1, og kvar brikke att −1.
puzzles = Nøtter
puzzle-of-today = Dagens nøtt
puzzle-number = Nøtt { $number }
no-streak = Løys éi kvar dag. Kor mange på rad?
solved-today = Løyst i dag
solved-yesterday = Løyst i går. Klarer du to på rad?
days-in-a-row = { $days } dagar på rad
keep-streak = { $days } dagar på rad. Hald fram!
all-puzzles = Alle nøtter
the-path = Stigen
summit = Dei sterkaste
back-to-path = Til stigen
who-is-learning = Kven lærer?
step-done = ferdig
step-skipped = hoppa over
stars-in-all = Stjerner: { $count }
offer-progress = Nokon har lært her som gjest. Var det deg, { $name }?
take-progress = Ja, ta det med
leave-progress = Nei
progress = Framgang
characters-beaten = Slegne motstandarar
level-over-time = Nivå over tid
no-level-yet = Parti mot datamaskina og nøtter teiknar ei kurve her.
streak-length = Dagar på rad med dagens nøtt: { $count }
best-games = Beste parti
idea-corners = Brikker du la hjørne mot hjørne: { $count }.
idea-big = Du la største storleik i { $count } av dei fem første trekka.
idea-centre = Du nådde midten med brikke nummer { $number }.
idea-free-corners = Flest ledige hjørne du hadde på éin gong: { $count }.
idea-block = Hjørne du stengde for motstandarane: { $count }.
idea-slip = Gonger du smatt gjennom ein mur: { $count }.
idea-single-saved = Du sparte einaren heilt til slutt.
idea-single-used = Du sparte einaren til trekk { $number }.
idea-ending = Ruter du la i dei tre siste trekka: { $count }.
idea-cubes = Kubar av dine som synest ovanfrå: { $count }.
idea-unused = Knepet frå dette kapittelet dukka ikkje opp no. Sjå etter det i neste parti!
solved-of =
    { $solved ->
        [one] { $solved } av { $count } løyst
       *[other] { $solved } av { $count } løyste
    }
easy = Lett
medium = Middels
hard = Vanskeleg
next-puzzle = Neste nøtt
puzzle-rating = Nøtteratinga di
puzzles-failed = Fekk ikkje lasta nøttene. Sjekk nettet, og prøv igjen.
puzzle-theme-star = Nå stjerna
puzzle-theme-block = Sperr vegen
puzzle-theme-slip = Smett gjennom
puzzle-theme-order = Rett rekkjefølgje
puzzle-theme-corner = Ta vare på eit hjørne
puzzle-theme-bonus = Bonus
puzzle-theme-quiet = Stille trekk
puzzle-theme-ending = Vinn sluttspelet
right-move = Der sat han!
chapter-corners = Hjørne mot hjørne
chapter-big-first = Store brikker først
chapter-centre = Mot midten
chapter-keep-corners = Hald hjørne opne
chapter-block = Sperr vegen
chapter-slip-through = Smett igjennom
chapter-single-square = Spar på einaren
chapter-ending = Vinn sluttspelet
goal-star = Dekk stjerna.
goal-stars = Dekk alle stjernene.
goal-reach = Nå stjerna med så få brikker du kan.
goal-slip = Smett gjennom muren og dekk stjerna.
goal-all = Legg alle brikkene dine.
goal-bonus = Legg alle brikkene, og den minste til slutt.
goal-keep = Hald av plass til neste brikke, same kva motstandaren gjer.
goal-block = Ikkje lat motstandaren nå stjerna.
goal-win = Få flest poeng til slutt.
your-colours = Du er { $paints }.
piece-limit = Brikker du kan bruke: { $count }.
pieces-needed = Brikker som trengst: { $count }.
best-lead = Størst mogleg leiing: { $points }.
stars-at = Stjerner: { $cells }.
marked-piece = Merkt brikke: { $piece }.
ring-at = Ring: { $cell }.
stars-earned = Stjerner: { $count } av 3
hint-piece = Prøv den merkte brikka.
hint-corner = Legg henne så ho dekkjer ringen.
hint-move = Legg henne i det stipla feltet.
hint-went-back = Vi går litt tilbake.
missed-star = Den stjerna kan du ikkje lenger dekkje.
no-room-left = Det er ikkje plass til dette lenger.
single-too-early = Spar den minste brikka til slutt.
star-taken = Motstandaren nådde stjerna.
not-ahead = Det held ikkje til siger.
can-use-fewer = Det går an med færre brikker.
can-win-by-more = Du kan vinne med meir.
try-without-hints = Utan tips får du tre stjerner.
refuted = Etter dette svaret kan du ikkje vinne lenger.
puzzle-solved = Løyst!
solved-with-help = Klar det utan tips ein annan dag, så tel nøtta som løyst.

## The rules page

rules = Reglar
aim = Legg flest mogleg av brikkene dine på brettet, og steng vegen for dei andre.
allowed = Lov
not-allowed = Ikkje lov
what-you-need = Dette treng de
need-original = Eit brett med 20 × 20 ruter, og fire fargar. Kvar farge har 21 brikker på éi til fem ruter, 89 ruter i alt.
need-duo = Eit brett med 14 × 14 ruter, og to fargar. Kvar farge har 21 brikker på éi til fem ruter, 89 ruter i alt.
need-trigon = Ein sekskant med 486 trekantar, og fire fargar. Kvar farge har 22 brikker på éin til seks trekantar, 110 trekantar i alt.
need-junior = Eit brett med 14 × 14 ruter. Med to spelarar har kvar farge 12 enkle former, to av kvar, 88 ruter i alt. I kort parti, og med tre eller fire spelarar, er det éi av kvar.
need-to-go = Eit brett med 14 × 14 ruter, og fire fargar. Kvar farge har 12 brikker, 44 ruter i alt.
ours-junior = Kort parti, med éi av kvar brikke, og Junior for tre og fire har Hjørne laga sjølv. Eska er for to, med to av kvar brikke.
ours-to-go = Dette brettet og desse brikkene har Hjørne sett saman sjølv, for mobilen.
set-up = Før de byrjar
start-in-corner = Vel fargar, og bli samde om kven som byrjar. Den første brikka di må dekkje eit ledig hjørne av brettet.
start-on-ring = Vel fargar, og bli samde om kven som byrjar. Den første brikka di må dekkje eit ledig startfelt, merkt med ein ring.
two-rules = Dei to reglane
rule-corner = Kvar ny brikke må møte din eigen farge i eit hjørne.
rule-edge = Ho må aldri møte din eigen farge langs ein kant.
corner-to-corner = Hjørne mot hjørne
edge-to-edge = Kant mot kant
not-touching = Møtest ikkje
others-may-touch = Andre fargar kan liggje inntil overalt
tip-against-side = Spiss mot kant tel som hjørne
turns = Turen
turns-text = Turen går med klokka, éi brikke om gongen. Du kan dreie og vende brikka, men når ho er lagd, blir ho liggjande. Kan du leggje, så må du. Kan du ikkje, står du over. Partiet er slutt når ingen kan leggje.
scoring = Poeng
scoring-squares = Kvar rute som er lagd, gir eitt poeng.
scoring-triangles = Kvar trekant som er lagd, gir eitt poeng.
scoring-bonus = Legg du alle brikkene, får du +15, og +5 til om den minste kom sist. Høgast poengsum vinn, og lik sum gir delt plass.
scoring-box = Reglane i øskja gir i staden minus for det som er att, med dei same bonusane. Rekkjefølgja blir lik, og resultatet viser begge delar.
scoring-simple = Med enkel teljing er det ingen bonus, og resultatet viser også kor mykje som er att.
scoring-junior = Flest poeng vinn, og like mange gir delt plass. Resultatet viser også kor mykje som er att.
example-left = Desse to er att:
example-last = Alle lagde, denne til slutt:
player-counts = To, tre eller fire spelarar
for-one = Åleine spelar du alle fire fargane, og prøver å få lagt alle brikkene.
for-two = To spelarar tek to fargar kvar, og legg saman poenga. Kvar farge har sin eigen tur, og sine eigne hjørne å byggje frå.
for-two-junior = To spelarar tek kvar sin farge.
for-three = Tre spelarar tek kvar sin farge, og byter på å leggje den fjerde, som ikkje tel for nokon. Eller éin tek to fargar og får snittet av dei; regelen om snittet har Hjørne laga sjølv.
for-three-trigon = Tre spelarar tek kvar sin farge, på eit mindre brett.
for-four = Fire spelarar tek kvar sin farge. Med to lag legg de saman poenga til dei som sit overfor kvarandre.
solid-aim = Bygg saman, og ha mest mogleg av fargen din øvst til slutt.
need-solid = Kvar sin farge, for to til fire spelarar. Kvar farge har 11 brikker på to til fire kubar. Brikkene kan dreiast alle vegar, men ikkje speglast: Dei to skruane er ulike brikker.
solid-differs = Denne utgåva følgjer eska, og skil seg frå dei andre: Brikkene ligg flate mot flate, ikkje hjørne mot hjørne, og den som blir stengd inne, er ute for godt.
solid-start = Vel ei ramme å byggje i. Storleiken kjem an på kor mange de er. Den første brikka kan stå kvar som helst på bordet. Dei andre fargane må setje den første brikka si på bordet, med ei flate inntil ei brikke som er lagd.
solid-rules = Dei tre reglane
face-to-face = Flate mot flate
over-gap = Over eit holrom
outside-plan = Utanfor ramma
solid-turns = Turen går med klokka, éi brikke om gongen. Kan du leggje, så må du. Kan du ikkje, er du ute, sjølv om det blir plass seinare. Partiet er slutt når alle er ute.
solid-scoring = Sjå rett ovanfrå. Kvar kube du ser i din farge, gir +1, og kvar brikke du har att, gir −1. Høgast poengsum vinn, og lik sum gir delt plass.
solid-example = 7 synest ovanfrå, og desse to er att:
solid-controls = Vel ei brikke, og peik på ei søyle i ei av visingane: Brikka fell på plass. Knappane dreier henne, veltar henne og blar gjennom måtane ho passar på der. Sveip for å dreie bygget. Ovanfrå viser eit tal kor høgt brikka vil nå, og ein ring viser at søyla er full.
solid-keys = Piltastane og Enter vel, flyttar og legg. R dreier, F veltar, N blar gjennom måtane brikka passar på, og V dreier bygget.
controls = Styring
by-touch = Finger
by-touch-text = Dra ei brikke til brettet, trykk på henne og så på eit hjørne, eller teikn forma på brettet. Drei og vend med knappane, og legg brikka med haken.
by-mouse = Mus
by-mouse-text = Klikk på ei brikke, og klikk igjen for å leggje henne. Hjulet dreier, og høgreklikk vender.
by-keyboard = Tastatur
by-keyboard-text = Piltastane og Enter vel, flyttar og legg. R dreier, F vender, N finn neste stad brikka passar, Esc legg henne tilbake, og Ctrl+Z angrar.
questions = Vanlege spørsmål
how-many = Kor mange kan spele?
how-many-answer = To til fire, og Duo er for to. Datamaskina kan ta kva plass som helst. Original, Trigon og To Go kan du òg spele åleine.
two-or-three = Korleis spelar to eller tre?
two-or-three-answer = I Original og To Go tek to spelarar to fargar kvar. Tre tek éin kvar, og byter på den fjerde. I Duo og 3D har alle éin farge.
who-wins = Kven vinn?
who-wins-answer = Den som har flest poeng når ingen kan leggje: Alt du legg, tel, og vanleg teljing gir bonus for å få lagt alt, men ikkje i Junior. I 3D vinn den som synest mest ovanfrå, minus brikkene som er att.
what-age = Frå kva alder?
what-age-answer = Frå sju år. Ein treng ikkje kunne lese, og Junior har enklare brikker for yngre barn.
which-differ = Kva skil utgåvene?
which-differ-answer = Original er det store brettet. Duo er ein kort duell frå midten. Trigon har trekantar. Junior har færre og enklare brikker. To Go får plass på ein mobil. I 3D byggjer de i høgda, flate mot flate.
credit = Bernard Tavitian laga Blokus, som kom ut i 2000. Stefan Kögl laga 3D-spelet, under namnet Rumis. Blokus er eit varemerke som Mattel eig. Hjørne er eit uavhengig prosjekt, og er korkje laga eller godkjent av Mattel.

## Standings and ladders

standings = Tabell
period = Periode
today = I dag
this-weekend = Denne helga
last-weekend = Førre helg
last-days = { $count } dagar
all-time = Totalt
no-standings = Ingen ferdige parti her enno.
standings-hint = Trykk på eit namn for å sjå innbyrdes oppgjer: sigrar, uavgjort og tap mot den spelaren. Eit parti som vart avslutta før halvparten av brikkene var lagde, tel ikkje for nokon.
who = Spelar
games = Parti
won = Sigrar
against = Mot { $name }
ladders-of = Stigar: { $name }
gold-star-hint = Gullstjerne får du for å kome føre ei datamaskin i eit heilt parti, utan hjelp.
silver-star-hint = Sølvstjerne får du for å klare det med hjelp: tips, angring, trenaren, motoren på studiebrettet, forsprang, ei datamaskin som makker eller på plassen din, eller ein person eller eit svakare nivå som trekkjer for motstandaren.
ladder-details = Detaljar
wins-of = Vann { $wins } av { $games }
best-score = best: { $score }
best-with-colours = best med { $count } fargar: { $score }
beaten-by = Slått, med { $margin } på det meste
not-beaten = Ikkje slått
try-level = Prøv { $level }
level-moved = Nivået har gått frå { $first } til { $now }
other-editions = Ikkje spelt enno

## Stored games, installing and updating

my-games = Mine parti
no-games = Ingen parti enno. Alle du startar, blir liggjande her.
move-number = Trekk { $number }
show-more = Vis fleire
search = Søk
search-hint = Namn, utgåve eller dato
anyone = Alle personar
any-edition = Alle utgåver
state = Status
any-state = Alle parti
in-progress = I gang
finished = Ferdige
games-found = Parti funne: { $count }
show-all = Vis alle
delete = Slett
games-deleted =
    { $count ->
        [1] Partiet er sletta.
       *[other] { $count } parti er sletta.
    }
only-undo = Det er ikkje plass i Nyleg sletta, så Angre er einaste vegen tilbake.
recently-deleted = Nyleg sletta
recently-deleted-count = Nyleg sletta ({ $count })
deleted-hint = Eit sletta parti blir liggjande i { $days } dagar, om ikkje plassen trengst.
games-evicted = Lageret er fullt. Parti fjerna før tida frå Nyleg sletta: { $count }.
days-left = Dagar att: { $days }
bring-back = Hent tilbake
brought-back = Partiet er tilbake under Mine parti.
damaged = Dette partiet kan ikkje lesast
damaged-is-kept = Det blir liggjande som det er.
download-raw = Last det ned
open-beginning = Opne til og med trekk { $moves }
open-setup = Start det på nytt
not-saved = Ikkje lagra: Lageret i nettlesaren er fullt eller sperra.
not-saved-briefly = Ikkje lagra: fullt.
hide-warning = Skjul åtvaringa
save-as-file = Lagre som fil
save-and-clear-out = Lagre alle, rydd bort { $count } av dei gamle
save-and-clear-out-up-to = Lagre alle, rydd bort opptil { $count } av dei gamle
clear-out-hint = Dei eldste ferdige partia blir rydda bort. Resultata tel framleis i tabellen.
is-file-saved = Er fila lagra?
look-for-file = Sjå først etter denne fila på eininga. Når dei gamle partia er rydda bort, finst trekka berre der.
save-again = Lagre fila på nytt
file-is-saved = Eg har fila: rydd bort
cleared-out = Alle partia ligg i fila, så ta vare på henne. Gamle, ferdige parti rydda bort: { $count }.
nothing-to-clear-out = Alle partia ligg i fila. Det var ingen gamle, ferdige parti å rydde bort.
kept-both = Partiet vart òg endra i ei anna fane. Begge versjonane ligg under Mine parti.
restored-counts = Parti lagde til: { $added }. Fanst frå før: { $known }.
restored-damaged = Uleselege, men tekne vare på: { $count }.
restored-results = Resultat frå bortrydda parti lagde til: { $count }.
damaged-results = Resultat som ikkje kan lesast: { $count }.
undo-import = Angre importen
import-undone = Importen er angra.
no-room-for =
    { $count ->
        [one] Ikkje plass til { $count } parti. Det ligg berre i fila.
       *[other] Ikkje plass til { $count } parti. Dei ligg berre i fila.
    }
backup-is-cut = Slutten av fila manglar.
loading = Lastar …
ready-offline = Klar til å spele utan nett
update-ready = Ein ny versjon er klar.
update = Oppdater
update-loses-title = Noko er ikkje lagra
update-loses = Oppdateringa lastar sida på nytt, og då forsvinn det som ikkje er lagra. Lagre det som fil først, eller slett parti for å få plass.
update-anyway = Oppdater likevel
install = Installer
install-title = Legg Hjørne på heimskjermen
install-share = Trykk på «Del» i nettlesaren. Ser du ikkje knappen, trykkjer du på ••• først.
install-add = Bla ned, og vel «Legg til på Hjem-skjerm».
install-why = Nettlesaren kan gløyme ein nettstad, og partia der, etter ei veke utan besøk. Ein installert app blir ikkje gløymd.
install-awake = Før iOS 18.4 kan ikkje den installerte appen halde skjermen på under eit parti.
install-carry = Den installerte appen har sitt eige lager. Vil du ha med partia, lagrar du dei som fil her og opnar fila der, under Mine parti.

## Files, links and pictures

games-as-file = Lagre alle som fil
games-from-file = Opne ei fil
file-hint = Fila har alle partia, personane og innstillingane dine, som reservekopi eller til ei anna eining. Du kan òg opne, sleppe eller lime inn eit .blksgf-referat.
paste-link = Lim inn lenkje
paste-hint = Lim inn ei lenkje til eit parti, teksten i eit .blksgf-referat eller Duo-trekk som 55t6/99t4.
link-or-record = Lenkje eller referat
open = Opne
share = Del
share-game = Del partiet
link = Lenkje til partiet
send-link = Send lenkje
copy-link = Kopier lenkje
link-hint = Lenkja inneheld heile partiet. Send ei etter kvart trekk for å spele med ein ven, eller skann koden for å halde fram på ei anna eining.
link-copied = Lenkja er kopiert.
link-not-copied = Nettlesaren ville ikkje kopiere lenkja. Kopier henne frå feltet under.
qr-code = QR-kode for lenkja
record-file = Referat (.blksgf)
picture-file = Bilete ({ $kind })
after-move = Etter trekk { $number }
game-added = Partiet er lagt i Mine parti.
moved-on = Partiet ditt har fått dei nye trekka.
move-replaced = Det siste trekket vart angra, og eit anna vart gjort. Partiet ditt har det nye.
game-known = Du har alt dette partiet, med alle desse trekka.
branched = Dette partiet er ikkje likt ditt. Begge versjonane ligg under Mine parti.
version-number = Versjon { $number }
game-annotated = Partiet ditt har fått nye variantar eller notat.
link-has-main-line = Ei lenkje har berre hovudvarianten. Variantar, kommentarar og analysen blir ikkje med. Eit referat har variantane og kommentarane òg.
without-variations = Variantar som byrjar før den oppsette stillinga, er ikkje med.
unshown-variations = Nokre variantar kan ikkje visast, men blir med i referatet.
without-early-moves = Trekk før den oppsette stillinga blir ikkje viste.
games-refused = Ikkje lagde til: { $count }. Parti { $number }: { $why }
games-left = Att i fila: { $count }.
add-more = Hent { $count } til
refused = Det vart ikkje opna, og ingenting er endra. { $why }
one-file = Opne éi fil om gongen.
is-empty = Det er tomt.
no-game = Det inneheld korkje referat, lenkje eller reservekopi.
garbled = Teksten er skadd, eller er ikkje eit Hjørne-parti.
cut-short = Slutten manglar.
save-too-large = Det er for stort. Eit lagra parti kan vere på høgst { $most } kB.
record-too-large = Det er for stort. Eit referat kan vere på høgst { $most } MB.
backup-too-large = Det er for stort. Ein reservekopi kan vere på høgst { $most } MB.
too-many-preset-changes = Den oppsette stillinga har meir enn { $most } endringar.
unknown-charset = Teiknsettet «{ $name }» er ukjent. Lagre referatet som UTF-8, med CA[UTF-8].
wrong-charset = Teksten er ikkje gyldig { $name }. Lagre fila som UTF-8 i eit tekstprogram. Står det CA[…] i henne, endrar du det til CA[UTF-8].
too-deep = Variantane ligg i meir enn { $levels } lag.
newer = Det kjem frå ein nyare versjon. Oppdater Hjørne for å opne det.
link-cut-short = Lenkja er kutta. Kopier heile, eller be om å få partiet som fil.
link-changed = Lenkja er endra eller kutta undervegs. Be om å få henne på nytt.
nameless = Referatet seier ikkje kva spel det gjeld.
unknown-game = «{ $name }» er inga utgåve eller ramme som Hjørne har.
player-count =
    { $count ->
        [one] { $edition } finst ikkje for { $count } spelar.
       *[other] { $edition } finst ikkje for { $count } spelarar.
    }
unreadable-move = Trekk { $number } kan ikkje lesast.
illegal-move = Trekk { $number } ({ $paint }) bryt ein regel: { $rule }
unreadable-code = Trekk { $number }, «{ $code }», er ikkje eit trekk på fire teikn.
illegal-code = Trekk { $number }, «{ $code }», bryt ein regel: { $rule }
illegal-preset = Ei { $paint } brikke i stillinga bryt ein regel: { $rule }

## The study board

study = Studer
study-board = Studiebrett
study-name = Namn på studien
study-of = Studie med { $count } trekk
pieces = Brikker
moves = Trekk
move-of = Trekk { $number } av { $count }
move-in-variation = Variant, trekk { $number }
before-first-move = Starten
named = { $name }: { $what }
move-called = { $paint }, { $piece }, på { $cells }
first-move = Til starten
previous-move = Førre trekk
next-move = Neste trekk
last-move = Til slutten
previous-variation = Førre variant
next-variation = Neste variant
autoplay = Spel av trekka
play-on = Spel vidare herifrå
place-to-vary = Legg ei brikke for å starte ein variant.
more-moves = Fleire trekk: { $count }
comment = Kommentar
promote = Flytt varianten opp
delete-line = Slett dette trekket og dei etter
undelete-line = Angre slettinga
move-numbers = Trekknummer på brikkene
mark-brilliant = Svært godt trekk
mark-good = Godt trekk
mark-interesting = Interessant trekk
mark-doubtful = Tvilsamt trekk
mark-bad = Dårleg trekk
mark-blunder = Svært dårleg trekk
too-large-to-keep = Dette treet er over { $most } kB, og for stort for Mine parti. Du kan sjå gjennom det, men ikkje leggje til noko.
too-large-to-change = Endringa vart ikkje gjord: Eit lagra parti kan vere på høgst { $most } kB.
openings = Opningar
show-book = Vis opningsboka
book-hint = Trekka med eit tal er frå opningsboka.
out-of-book = Denne stillinga er ikkje i opningsboka.
no-book = Det finst inga opningsbok for denne måten å spele på.
book-failed = Fekk ikkje lasta opningsboka. Sjekk nettet, og prøv igjen.
whose-games = Kven sine parti
games-from-here = Parti herifrå: { $count }.
won-drawn-lost = Vunne { $won }, uavgjort { $drawn }, tapt { $lost }.
no-own-games = Parti du spelar ferdig, blir viste her med trekk og resultat.
engine = Motor
best-moves = Beste trekk
who-gets-what = Kven får kva
owners-hint = Ein prikk viser kven som truleg får ruta. Di større, di sikrare.
counts-as-help = Partiet er ikkje ferdig, så dette tel som hjelp.
margins-hint-ahead = Kvart tal er ein prognose for kor mange poeng { $name } endar framfor beste motstandar. Trykk på eit trekk for å spele det.
margins-hint-alone = Kvart tal er ein prognose for kor mykje som vil mangle på å få lagt alt. Trykk på eit trekk for å spele det.
positions-searched = Stillingar undersøkte: { $count }
has-stopped-thinking = Motoren stoppa etter eitt minutt.
think-on = Tenk på nytt
waits-for-review = Motoren ventar til analysen er ferdig.
no-moves-left = Ingen farge kan leggje ei brikke.
solved-win = Løyst: Med beste spel vinn { $name } med { $points }.
solved-draw = Løyst: Med beste spel blir det uavgjort.
solved-alone = Løyst: Med beste spel blir poengsummen { $score }.
set-up-position = Set opp ei stilling
set-up-from-here = Set opp herifrå
set-up-hint = Trykk på ein farge for å få brikkene. Trykk på ei brikke på brettet for å fjerne henne.
piece-is-beneath = Ei anna brikke kviler på denne.
finish-position = Stilling
clear-board = Tøm brettet
remove-piece = Fjern: { $piece }
on-turn = I trekket
turn-passes = { $paint } kan ikkje leggje, så { $next } legg først.
cannot-place = { $paint } kan ikkje leggje noka brikke.
study-it = Studer stillinga
play-it-out = Spel ferdig
opponents-level = Nivå for datamaskina
game-for = { $edition } for { $count }: { $form }
practice = Øving
practise-mistakes = Øv på feila mine
my-mistakes-due = Øv på feila mine ({ $count })
mistakes-of-due = Øv på feil: { $name } ({ $count })
nothing-to-practise = Analyser eit parti, så kjem feila att her som nøtter.
position-of = Stilling { $number } av { $count }
find-best = Finn det beste trekket for { $paint }. Det spela står i omriss.
checking-move = Sjekkar trekket …
try-lost = Du taper om lag { $points }. Prøv eit anna.
is-the-best = Det er det beste trekket.
is-as-good = Det er høgst eitt poeng frå det beste.
answer-is = Det stipla trekket er betre: { $cells }.
show-answer = Vis svaret
move-cost = Trekk { $number } kosta { $name } om lag { $points }.
practised = Rett på første forsøk: { $solved } av { $count }.
misses-come-back = Dei du bomma på, kjem att under Lær ein annan dag.

## The review

review = Analyse
stop-review = Stopp
resume-review = Analyser vidare
chart-of-leads = Prognosen etter kvart trekk: poeng framfor beste motstandar til slutt.
chart-of-solitaire = Prognosen etter kvart trekk: kor mykje som til slutt manglar på å få lagt alt.
costliest = Trekka som kosta mest
no-costly-moves = Analysen fann ingen trekk som kosta noko særleg.
count-of-points = { $count } poeng
next-move-cost = Neste trekk ser ut til å koste { $name } om lag { $points }. Det stipla ser betre ut: { $cells }.
reason-bonus = Det held på sjansen til å leggje alle brikkene og få bonus.
reason-single = Det held på sjansen til å leggje den minste brikka sist og få ekstra bonus.
reason-piece = Det gir plass til den stripete brikka, som elles aldri får plass.
reason-last-place = Det bergar den stripete brikka. Elles kan { $name } svare ved «!», og då får ho aldri plass.
reason-no-move = Det gir plass til det stripete trekket. Elles har ikkje { $name } noko trekk att.
reason-shut-out = Då har ikkje { $name } noko trekk. Elles er det stripete framleis mogleg.
reason-piece-block = Då har ikkje { $name } plass til den stripete brikka.
reason-bigger = Det legg ei større brikke, utan å gi frå seg plass.
reason-centre = Det kjem nærare det stripete feltet i midten.
reason-corner = Det tek hjørnet med «!». Elles kan { $name } svare derfrå og kome inn i det stripete området.
reason-break-in = Det hindrar svaret med «!», som slepper { $name } inn i det stripete området.
reason-cut-off = Det held vegen til det stripete området open. Elles kan { $name } svare ved «!» og sperre han.
reason-area = Då kan det stripete området nåast på to trekk.
reason-keep-out = Det held { $name } ute av det stripete området i minst to trekk.
reason-area-later = Viss { $name } svarar ved «!», kan det stripete området likevel nåast på to trekk.
reason-keep-out-later = Viss { $name } svarar ved «!», er det stripete området likevel stengt i to trekk til.
reason-first = Då er { $name } eitt trekk frå det stripete området, og alle motstandarar lenger unna.
reason-urgent = Det tek dei stripete rutene før { $name } rekk det. Trekket som vart spela, kunne ha venta.
reason-covered = Det hindrar svaret med «!», der { $name } byggjer over det stripete.
reason-safe-cubes = Det gir meir på toppen som ingen kan dekkje i neste trekk. Stripene viser kvar.
reason-covers = Det dekkjer fleire av kubane til dei andre. Stripene viser kvar.
reason-room = Då får { $name } mindre plass, og når ikkje det stripete rommet.
next-move-shines = Neste trekk, med stjerna, er den beste augneblinken for { $name }: om lag { $points } betre enn det opplagde trekket.
best-moment = Beste augneblink: trekk { $number }
accuracy = Presisjon { $percent } %
looks-even = Prognose: Partiet er jamt.
look-level = Prognose: { $names } ligg om lag likt i teten.
looks-ahead = Prognose: { $name } leier med om lag { $points }.
won-by = { $name } vann med { $points }.
was-drawn = Det enda uavgjort.
shared-first-place = { $names } delte førsteplassen.
start-review = Analyser partiet
review-hint = Analysen vurderer kvart trekk, og legg til ein betre variant der eit trekk tapte poeng.
nothing-to-review = Det er ingen trekk å analysere.
chart-of-two = Grafen viser prognosen etter kvart trekk: kven som endar fremst, og med kor mange poeng.
mean-loss = Tap i snitt { $points }
grade-best = Beste trekk
grade-good = Godt trekk
grade-inaccuracy = Unøyaktig
grade-mistake = Feil
grade-blunder = Tabbe
inaccuracies =
    { $count ->
        [one] { $count } unøyaktig trekk
       *[other] { $count } unøyaktige trekk
    }
count-of-mistakes = { $count } feil
blunders =
    { $count ->
        [one] { $count } tabbe
       *[other] { $count } tabbar
    }
graded = Trekk { $number }: { $grade }.
