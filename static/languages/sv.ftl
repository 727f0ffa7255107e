### Svenska
###
### piece = bricka, square = ruta, cube = kub, corner = hörn, edge = kant, face = yta, board = bräde, plan = ram
### move = drag, turn = tur, game = parti, place = lägga, pass = stå över, turn = vrida, flip = vända, tip over = tippa
### edition = utgåva, hint = tips, tips = råd, coach = tränare, head start = försprång, standings = tabell, ladder = stege
### record = protokoll, position = ställning, variation = variant, review = analys, engine = motor, puzzle = kluring

## The language, and what shows before the game has started

language-name = Svenska
intl-locale = sv
boot-loading = Laddar …
boot-failed = Det gick inte att ladda spelet. Kontrollera anslutningen och försök igen.
boot-crashed = Något gick fel. Sparade partier finns kvar.
boot-old = Webbläsaren är för gammal för spelet. Det kräver Safari 16.4, Chrome 97 eller Firefox 102, med WebAssembly på.
boot-reload = Ladda om

## Names

blue = blå
yellow = gul
red = röd
green = grön
purple = lila
orange = orange
fox = Räven
owl = Ugglan
frog = Grodan
cat = Katten
bear = Björnen
rabbit = Kaninen
penguin = Pingvinen
pig = Grisen
qualified = { $name } ({ $detail })
left-screw = Vänsterskruv
right-screw = Högerskruv
piece-of-squares =
    { $size ->
        [1] 1 ruta
       *[other] { $letter }-form, { $size } rutor
    }
piece-of-triangles =
    { $size ->
        [1] 1 triangel
       *[other] { $letter }-form, { $size } trianglar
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

motto = Hörn mot hörn, aldrig kant mot kant
new-game = Nytt parti
start-game = Starta partiet
play = Spela
play-again = Spela igen
go-on = Fortsätt
unfinished-is-kept = Ditt påbörjade parti finns kvar under Mina partier.
which-edition = Utgåva
other-games = Andra spel
for-the-youngest = För de yngsta
players = Spelare
player-range = { $fewest }–{ $most } spelare
count-of-players = { $count } spelare
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Spelform
more-choices = Mer
play-together = Till­sammans
against-computer = Mot datorn
learn = Lär dig
which-level = Nivå
lineup = Spelarna
add-computer = Lägg till en dator
take-out = Ta ut ur spelet
tap-a-face = Tryck på ansiktet för alla som ska spela.
no-room = Fyra kan spela. Tryck på en av dem för att göra plats.
sitting-out = { $edition } är för { $count }. Tittar på: { $names }.
with-friend = Med en vän långt borta
friend-hint = { $names }: på en annan enhet. Ni skickar en länk efter varje drag.
seat-of = Var spelare { $number } sitter
which-picture = Bild
no-picture = Ingen bild
which-colour = Färg
colour-number = Färg { $number }
who-begins = Vem börjar
begins = { $name } börjar
draw-lots = Dra lott
kind-of-score = Poäng
standard-score = Vanlig
standard-score-hint = Poäng för det du lägger, och eventuell bonus.
simple-score = Enkel
simple-score-hint = Poäng för det du lägger, utan bonus.
around-table = Runt bordet
around-table-hint = För en surfplatta som ligger ner: alla får en plats som är vänd mot dem.
free-start = Valfri start
free-start-hint = Alla lediga startrutor går bra. Annars har varje färg sin egen.
own-starts = Fasta startrutor
bottom-edge = Nere
left-edge = Till vänster
top-edge = Uppe
right-edge = Till höger
colour-each = Var sin färg
colour-each-hint = Alla spelar mot alla.
teams = Två lag
teams-hint = Spelare 1 och 3 mot 2 och 4.
shared-colour = Dela på en färg
shared-colour-hint = Ni turas om med den fjärde färgen. Den räknas inte för någon.
one-takes-two = En tar två
one-takes-two-hint = Spelare 1 har två färger och får snittet av dem.
two-colours-each = Två färger var
two-colours-each-hint = Var och en har två färger och får summan av dem.
solitaire = Patiens
solitaire-hint = Du spelar alla fyra färgerna. Kan du lägga alla brickor?
short-game = Kort parti
short-game-hint = En av varje bricka.
doubles = Dubbla brickor
doubles-hint = Två av varje bricka, som i lådan.
which-plan = Ram
tower = Torn
corner = Hörn
steps = Trappa
pyramid = Pyramid
plan-hint = Ni bygger inom den här ramen. Det som syns uppifrån ger poäng.
menu = Meny
first-screen = Startsidan
settings = Inställningar
close = Stäng
done = Klar
back = Tillbaka
end-game = Avsluta partiet nu
language = Språk
language-missing = Det gick inte att ladda språket. Försök igen när enheten är uppkopplad.
browsers-language = Som i webbläsaren
theme = Utseende
automatic = Auto
light = Ljust
dark = Mörkt
symbols = En symbol på varje färg
aids = Hjälpmedel
junior-aids = Hjälpmedel i Junior
anchors = Prick där jag kan bygga
dimming = Tona ner brickor som inte får plats
fitting = Ett tryck vrider brickan rätt
coordinates = Koordinater
tempo = Datorns tempo
slow = Lugnt
usual = Vanligt
quick = Snabbt
snapping = Fäst där brickan passar

## People

people = Personer
who-plays = Vem spelar?
everyone = Alla { $count }
guest = Gäst
new-person = Ny person
no-people = Lägg till dem som spelar här. Alla får ett eget ansikte, en egen färg, egna hjälpmedel och en plats i tabellen.
people-hint = Tryck på någon för att ändra namn, utseende eller hjälpmedel, eller för att slå ihop eller ta bort.
name = Namn
names-hint = En bild räcker. Är ni flera, sätt komma mellan namnen.
favourite-colour = Favoritfärg
aids-of = Hjälpmedel för { $name }
change-person = Ändra personen
save = Spara
remove = Ta bort
merge = Slå ihop
have-met = { $one } och { $other } har varit med i samma parti, så de kan vara två personer.
merge-anyway = Slå ihop ändå
team = Lag { $number }
merge-hint = Vem är samma person som { $name }? Den personen får alla partier.
merge-with = Slå ihop med { $name }
name-is-taken = Det finns redan någon som heter { $name }.
roster-is-full = Det finns plats för { $most } personer. Ta bort eller slå ihop några först, eller spela som gäst.
was-removed = { $name } har tagits bort. Partierna finns kvar.
was-merged = Partierna som { $gone } spelat tillhör nu { $kept }.
people-left-out = Det finns plats för { $most } personer. Namn som inte kom med: { $count }. Partierna finns kvar.
roster-is-damaged = Personlistan var skadad. Den har lagts undan och återskapats från namnen i partierna.
file-roster-is-damaged = Filens personlista är skadad. Namnen har hämtats från filens partier.
file-roster-is-too-large = Filens personlista är större än gränsen på { $most } MB. Namnen har hämtats från filens partier.
is-same-person = Är det samma person?
on-this-device = På den här enheten
in-link-or-file = I länken eller filen
same-person = Ja, samma
someone-else = Nej, någon annan
all-the-same = Ja till alla: { $names }
people-added = Nya personer: { $names }.
people-recognised = Samma personer som här: { $names }.
people-renamed = Nya namn: { $names }.
people-merged = Hopslagna: { $names }.
people-edited = Ny bild, ny färg eller nya hjälpmedel: { $names }.
seat-called = Plats { $number }: { $name }
seat-number = Plats { $number }

## Computer players

sprout = Grodd
learner = Lärling
buddy = Kompis
trickster = Filur
expert = Expert
master = Mästare
legend = Legend
match-me = Min nivå
starts-gently = Datorn börjar lugnt, på nivå { $level } av 7, och anpassar sig från parti till parti.
matches-you = Datorn spelar på nivå { $level } av 7, utifrån dina partier hittills.
matches-person = Datorn spelar på nivå { $level } av 7, för att passa { $name }.
plays-next-as = I nästa parti är datorn { $level }.
network-missing = Datorn kunde inte ladda en fil. Kolla uppkopplingen.
network-damaged = Datorn har en skadad fil. Koppla upp dig och hämta en ny.
engine-loading = Datorn laddar fortfarande en fil som den behöver.
robot = Dator
person = Person
who-is = Vem är spelare { $number }
take-over-hint = Den som tar över en plats får resultatet, märkt som spelat med hjälp.
thinking = Tänker …
paused = Pausat
pause = Pausa
finish-at-once = Spela klart
only-computers = Nu är det bara datorer som kan lägga.
is-decided = Poängen är klara. Bara den delade färgen kan lägga.
try-while-waiting = Du kan prova dina brickor medan du väntar.
not-yet = Vänta på din tur.
hint = Tips
computer-failed = Datorn svarar inte.
try-again = Försök igen

## Head starts, time, series, and playing by link

head-start = Försprång
head-start-of = Försprång för { $name }
head-start-hint = I poäng, från 0 till { $most }.
head-start-limit = Ett försprång är ett helt antal poäng, från 0 till { $most }.
would-have-evened = Ett försprång hade jämnat ut era senaste partier: { $shares }.
use-head-start = Använd det
time = Tid
no-time = Av
hourglass = Timglas
clock = Klocka
hourglass-hint = Det vänds för varje drag. När sanden runnit ut får du bara en påminnelse.
clock-hint = Tar tiden slut får du inte lägga mer.
time-for-turn = Per drag
time-for-side = Per parti
increment = Tillägg per drag
seconds = { $count } s
time-stands = Tiden står stilla.
time-is-up = Sanden har runnit ut. Dags att lägga en bricka?
has-timed-out = Tiden är ute för { $names }.
series = Serie
open-series = Utan slut
best-of-three = Bäst av 3
best-of-five = Bäst av 5
start-each = En start var
leads = { $name } leder med { $score }
partners-lead = { $names } leder med { $score }
share-lead = { $names } delar ledningen, { $score }
is-level = Det står { $score }
takes-series = Serien går till { $name }, { $score }
share-series = { $names } delar seriesegern, { $score }
series-ends-level = Serien slutar oavgjort, { $score }
new-series = Ny serie
game-of = Parti { $number } av { $length }
game-number = Parti { $number } i rad
after-games = { $standing } efter parti { $games } av { $length }
stands-in = { $level } spelar
by-link = Via länk
by-link-hint = På en annan enhet. Ni skickar en länk efter varje drag.
plays-by-link = Spelar via länk
waiting-for = Väntar på { $name }.
send-to = Skicka till { $name }
copy-for = Kopiera länken till { $name }
maybe-by-link = Spelar du med en vän via länk?
invites-you = { $name } vill spela med dig
invitation-move = Lägg en bricka när det är din tur.
invitation-send = Skicka sedan tillbaka en länk, i ett meddelande.
invitation-open = Öppna länken du får, och spela vidare.
choose-seat = Välj din plats
who-is-here = Vem spelar här?
who-is-here-hint = De andra spelar då på sina egna enheter, och ni skickar länkar till varandra.
all-are-here = Vi delar på enheten
move-is-copied = Länken är kopierad. Klistra in den i ett meddelande.

## Playing

board = Bräde
hand = Dina brickor
scores = Poäng
turn-left = Vrid åt vänster
turn-right = Vrid åt höger
flip = Vänd
tip = Tippa
next-here = Nästa läge som passar här
view-left = Vrid bygget åt vänster
view-right = Vrid bygget åt höger
confirm = Lägg brickan
undo = Ångra
redo = Gör om
more-pieces = Fler brickor
nudge-pad = Pilknappar
up = Upp
down = Ner
left = Vänster
right = Höger
next-spot = Nästa ställe som passar
previous-spot = Förra stället som passar
copies = { $piece }, { $count } kvar
without-room = { $piece }, får inte plats
your-turn = Din tur
your-turn-with = Din tur med { $paint }
your-turn-shared = Din tur med delad { $paint }
shared = Delad
out = klar
pick-piece = Välj en bricka och dra den till brädet.
pick-or-draw = Välj en bricka eller rita formen på brädet.
pick-first-piece = Välj en bricka och lägg den över en ring.
pick-piece-for-own-ring = Välj en bricka och lägg den över ringen i din färg.
show-where = Visa på brädet var den ska ligga.
it-fits = Den passar! Tryck på bocken.
it-fits-click = Den passar! Klicka för att lägga den.
fit-number = { $number } av { $count }
it-fits-in-ways = Den passar! Tryck igen för ett annat läge.
it-fits-in-ways-click = Den passar! Klicka för att lägga, eller prova ett annat läge.
next-way = Ett annat läge som passar här
no-such-shape = Ingen bricka har den formen. Rita genom alla rutor.
not-in-hand = Den brickan har du inte på hand.
whole-board = Visa hela brädet
back-to-own = Tillbaka till dina brickor
pick-first = Välj en bricka först.
fits-nowhere = Brickan får inte plats någonstans nu.
lot-fell-on = Lotten föll på { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } bricka
       *[other] { $count } brickor
    }
has-no-room = { $name } lade { $pieces }! Nu finns det ingen plats kvar.
have-no-room = { $names } lade { $pieces } tillsammans! Nu finns det ingen plats kvar.
has-no-start = { $name } har ingen plats att börja på den här gången.
has-placed-all = { $name } har lagt alla brickor!
shared-is-done = Den gemensamma färgen är klar.
took-back = { $name } fick ångra draget.
resumed = Partiet är igång igen.
refused-turn = Det är inte den här färgens tur.
refused-piece = Brickan finns inte på hand eller ligger utanför brädet.
refused-occupied = En annan bricka är i vägen.
refused-start = Din första bricka måste täcka en ring.
refused-own-start = Din första bricka måste täcka ringen i din färg.
refused-edge = Aldrig kant mot kant med din egen färg.
refused-corner = Den måste nudda din egen färg hörn mot hörn.
refused-outside = Alla kuber måste vara inom ramen.
refused-gap = Det får inte vara tomt under en kub.
refused-solid-start = Din första bricka måste stå på bordet, intill en annan.
refused-face = Brickan måste nudda din egen färg yta mot yta.
pieces-left = Brickor kvar
pieces-of = Brickor: { $name }
together = Totalt: { $score }

## The coach, hints and tips

coach = Tränare
coach-for = Tränare för spelare { $number }
take-advice = Prova tränarens drag
corners-only = Bara hörn mot hörn.
bigger-fits = En större bricka får plats. Lägg de stora först.
get-nearer = Du kan komma närmare mitten.
keep-more-corners = Du kan få fler hörn att bygga från.
close-more-corners = Du kan stänga fler av de andras hörn.
show-more-cubes = Mer av din färg kan synas uppifrån.
cover-more-cubes = Du kan täcka fler av de andras kuber.
keep-more-footholds = Du kan få fler ställen att bygga på.
take-more-footholds = Du kan ge de andra färre ställen att bygga på.
hint-plain = Kanske så här? Tryck på bocken.
hint-centre = Kanske så här? Den går mot mitten.
hint-covers = Kanske så här? Den täcker de andras kuber.
hint-blocks = Kanske så här? De andra får färre hörn.
hint-crowds = Kanske så här? De andra får färre ställen att bygga på.
hint-big = Kanske så här? Ingen större bricka får plats.
hint-opens = Kanske så här? Du får fler hörn.
hint-spreads = Kanske så här? Du får fler ställen att bygga på.
reach = Visa varje färgs område
reach-hint = Färgtonen visar vem som kan nå dit först, och prickarna vem som snart kan.
sounds = Ljud och vibration
read-aloud = Läs högt
read-aloud-hint = En röst säger namnen och vad du ska göra.
no-voice = Den här enheten har ingen röst för det här språket, så inget läses upp.
what-to-play = Vad vill du spela?
beginners-tips = Nybörjarmisstag och goda råd
mistake-edge = Egna brickor kant mot kant
mistake-big = Att spara stora brickor för länge
mistake-home = Att bara bygga nära starten
mistake-hidden = Att bygga där det inte syns
mistake-block = Att glömma att andra kan blockera
big-first = Lägg de stora brickorna tidigt och spara de minsta till sist.
head-for-centre = Sikta mot mitten.
build-on-top = Bygg där din färg syns uppifrån, och täck de andras.
keep-corners = Håll flera hörn öppna, och stäng de andras.
keep-footholds = Ha flera ställen att bygga på, och ta de andras.
worse = Sämre
better = Bättre
big-left = På slutet får de här sällan plats
small-left = De här passar i små luckor
at-home = Lätt att stänga in
at-centre = Plats åt alla håll
one-corner = Ett enda hörn att bygga från
many-corners = För många att stänga
about-coach = Tränaren påpekar det här under partiet. Slå på tränaren vid en spelares plats eller under Spelare i menyn.

## The end of a game

wins = { $names } vinner!
draw = Oavgjort!
solved = Alla brickor är lagda!
game-over = Partiet är slut
ended-early = Avslutat i förtid
well-played = Bra spelat, allihop!
final-scores = Slutresultat
counting = Räknar …
skip-counting = Hoppa över räkningen
placed-of =
    { $placed ->
        [one] { $placed } av { $all } lagd
       *[other] { $placed } av { $all } lagda
    }
box-score-of = Enligt asken: { $score }
simple-score-of = Enkel poäng: { $score }
box-score-rule = Reglerna i asken ger −1 för varje som är kvar.
simple-score-rule = Enkel poäng är hur många som är kvar.
squares-left =
    { $count ->
        [one] { $count } ruta kvar
       *[other] { $count } rutor kvar
    }
triangles-left =
    { $count ->
        [one] { $count } triangel kvar
       *[other] { $count } trianglar kvar
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } bricka kvar
       *[other] { $count } brickor kvar
    }
seen-from-above = Syns uppifrån
all-placed = Alla brickor lagda
smallest-last = Den minsta sist
mean-of-two = Två färger räknas som snittet av dem.
counts-for-nobody = Delad { $paint } räknas inte för någon.
rematch = Revansch
send-result-hint = Skicka resultatet, så att alla ser hur det gick.
counts-for-none = Mindre än hälften av brickorna lades, så partiet räknas inte för någon.
played-on-not-counted = Det här partiet spelades vidare från ett annat, så det räknas inte i tabellen.
set-up-not-counted = Det här partiet började från en skapad ställning, så det räknas inte i tabellen.
first-without-head-start = Etta utan försprånget: { $names }.
ran-out-of-time = Tiden tog slut för { $names }.
with-help = Med hjälp
not-counted = Räknas inte i tabellen
praise-personal-best = Personligt rekord!
praise-five-squares = Alla brickor med fem rutor lagda!
praise-six-triangles = Alla brickor med sex trianglar lagda!
praise-four-cubes = Alla brickor med fyra kuber lagda!
praise-most-pieces = Flest brickor av alla!
praise-crossed = Tvärs över hela brädet!
praise-highest = Högst upp på bygget!
praise-last-piece = Lade partiets sista bricka!
praise-big-start = Började med tre stora brickor!
praise-met-everyone = Mötte alla andra färger!
praise-middle = Nådde ända in till mitten!
praise-pieces = Lade { $pieces }!
praise-took-part = Tack för att du var med!
gold-star-against = Guldstjärna mot { $level }
silver-star-against = Silverstjärna mot { $level }
first-win = { $name } slog { $level } för första gången!
first-win-without-help = { $name } slog { $level } utan hjälp för första gången!
next-level = Nästa steg är { $level }.
top-of-ladder = Det är högst upp på stegen!

## What only a screen reader says

piece-in-hand = Brickan i handen
fits-at = Passar på { $cells }.
does-not-fit-at = Passar inte på { $cells }.
placed-at = { $what }, på { $cells }.
on-the-board = På brädet
has-not-begun = { $paint } har inte börjat.
covers = { $paint } täcker { $cells }.
can-go-on-from = Kan bygga från { $cells }.
next-legal = Nästa tillåtna placering
previous-legal = Förra tillåtna placeringen
move-up = Flytta brickan uppåt
move-right = Flytta brickan åt höger
move-down = Flytta brickan nedåt
move-left = Flytta brickan åt vänster

## Lessons and puzzles

learn-to-play = Lär dig spela
learn-basics = Lär dig spela på två minuter
learn-edition = Lär dig spela { $edition }
learn-differences = Lär dig vad som är annorlunda i { $edition }
step-of = Steg { $number } av { $count }
skip-step = Hoppa över steget
start-again = Börja om
next = Nästa
play-a-game = Spela ett parti
correct = Rätt
incorrect = Fel
tap-until-in-dashes = Tryck på den igen tills den ligger i det streckade.
try-the-dashes = Så får man också göra. Prova nu det streckade stället.
teach-start = Börja i ett hörn. Dra brickan dit.
teach-corner = Lägg nästa bricka hörn mot hörn med din egen.
teach-edge = Aldrig kant mot kant. Flytta den så att bara hörnen möts.
teach-others = Andra färger får du nudda. Lägg den intill gul.
teach-twist = Vänd och vrid brickan tills den passar i det streckade.
teach-fit = Ett snabbare sätt: välj brickan och tryck där den ska ligga.
teach-draw = Eller rita bara formen, i en enda linje längs det streckade.
teach-block = Gul har ett enda hörn att bygga från. Täck det!
teach-count = Lägg den sista brickan som får plats.
teach-rings = Börja på en ledig ring. En bricka kan vridas åt sex håll.
teach-tip = Spets mot kant är också ett hörn. Prova.
teach-table = Börja på bordet, intill gul. Dra brickan dit.
teach-face = Lägg nästa bricka yta mot yta med din egen.
teach-gap = Flytta den så att alla kuber vilar på något.
teach-standing = Tippa brickan så att den står på högkant.
teach-next-fit = Bläddra bland lägena tills brickan står i det streckade.
teach-view = Vrid bygget och bygg bakom muren.
teach-height = Siffran visar hur högt din bricka når. Bygg ända upp: 4.
teach-cover = Bara det som syns uppifrån räknas. Täck gul!
taught-start = Den första brickan täcker ett av brädets hörn.
taught-corner = Varje ny bricka nuddar din egen i ett hörn.
taught-edge = Dina egna brickor delar aldrig en kant.
taught-others = Andra färger får du nudda var som helst.
taught-twist = Alla brickor kan vridas och vändas.
taught-fit = Ett tryck vrider brickan rätt. Tryck igen för ett annat läge.
taught-draw = Rita en brickas form, så kommer den av sig själv.
taught-block = Gul är blockerad och står över från och med nu. Det kan hända dig också.
taught-count = Ingen kan lägga. Varje lagd ruta ger en poäng. Flest vinner.
taught-rings = Trigon börjar på ringarna, inte i hörnen.
taught-tip = En spets får nudda din egen färg var som helst. Resten är som vanligt.
taught-table = Din första bricka står på bordet, intill en annan om det finns någon.
taught-face = Varje ny bricka delar en yta med din egen.
taught-gap = Inga tomrum, och inget utanför glaset.
taught-standing = Alla brickor kan vridas och tippas.
taught-next-fit = Den knappen visar alla lägen som passar på samma ställe.
taught-view = Du vrider bygget med knapparna eller genom att svepa.
taught-height = En kub högst upp i glaset får en ring. Ingen kan täcka den.
taught-cover = Dina kuber som syns uppifrån ger +1 var, och varje bricka kvar ger −1.
puzzles = Kluringar
puzzle-of-today = Dagens kluring
puzzle-number = Kluring { $number }
no-streak = Lös en om dagen. Hur många i rad?
solved-today = Löst i dag
solved-yesterday = Löst i går. Klarar du två i rad?
days-in-a-row = { $days } dagar i rad
keep-streak = { $days } dagar i rad. Fortsätt så!
all-puzzles = Alla kluringar
the-path = Stigen
summit = De starkaste
back-to-path = Till stigen
who-is-learning = Vem lär sig?
step-done = klar
step-skipped = överhoppad
stars-in-all = Stjärnor: { $count }
offer-progress = Någon har övat här som gäst. Var det du, { $name }?
take-progress = Ja, ta med det
leave-progress = Nej
progress = Framsteg
characters-beaten = Slagna motståndare
level-over-time = Nivå över tid
no-level-yet = Partier mot datorn och kluringar ritar en kurva här.
streak-length = Dagar i rad med dagens kluring: { $count }
best-games = Bästa partier
idea-corners = Brickor du lade hörn mot hörn: { $count }.
idea-big = Du lade största storleken i { $count } av dina fem första drag.
idea-centre = Du nådde mitten med bricka nummer { $number }.
idea-free-corners = Flest lediga hörn du hade på en gång: { $count }.
idea-block = Hörn du stängde för motståndarna: { $count }.
idea-slip = Gånger du slank genom en mur: { $count }.
idea-single-saved = Du sparade den ensamma rutan ända till slutet.
idea-single-used = Du sparade den ensamma rutan till drag { $number }.
idea-ending = Rutor du lade i dina tre sista drag: { $count }.
idea-cubes = Dina kuber som syns uppifrån: { $count }.
idea-unused = Kapitlets knep dök inte upp den här gången. Leta efter det i nästa parti!
solved-of =
    { $solved ->
        [one] { $solved } av { $count } löst
       *[other] { $solved } av { $count } lösta
    }
easy = Lätt
medium = Medel
hard = Svår
next-puzzle = Nästa kluring
puzzle-rating = Din rating i kluringar
puzzles-failed = Kluringarna gick inte att hämta. Kontrollera anslutningen och försök igen.
puzzle-theme-star = Nå stjärnan
puzzle-theme-block = Blockera
puzzle-theme-slip = Slink igenom
puzzle-theme-order = Rätt ordning
puzzle-theme-corner = Spara ett hörn
puzzle-theme-bonus = Bonus
puzzle-theme-quiet = Tyst drag
puzzle-theme-ending = Vinn slutspelet
right-move = Där satt den!
chapter-corners = Hörn mot hörn
chapter-big-first = Stora brickor först
chapter-centre = Mot mitten
chapter-keep-corners = Håll hörn öppna
chapter-block = Blockera
chapter-slip-through = Slink igenom
chapter-single-square = Spara ettan
chapter-ending = Vinn slutspelet
goal-star = Täck stjärnan.
goal-stars = Täck alla stjärnor.
goal-reach = Nå stjärnan med så få brickor du kan.
goal-slip = Slink genom muren och täck stjärnan.
goal-all = Lägg alla dina brickor.
goal-bonus = Lägg alla brickor, och den minsta sist.
goal-keep = Spara plats för nästa bricka, vad motståndaren än gör.
goal-block = Låt inte motståndaren nå stjärnan.
goal-win = Få flest poäng till slut.
your-colours = Du är { $paints }.
piece-limit = Brickor du får använda: { $count }.
pieces-needed = Brickor som behövs: { $count }.
best-lead = Största möjliga ledning: { $points }.
stars-at = Stjärnor: { $cells }.
marked-piece = Markerad bricka: { $piece }.
ring-at = Ring: { $cell }.
stars-earned = Stjärnor: { $count } av 3
hint-piece = Prova den markerade brickan.
hint-corner = Lägg den så att den täcker ringen.
hint-move = Lägg den på det streckade stället.
hint-went-back = Vi backar lite.
missed-star = Den stjärnan kan du inte längre täcka.
no-room-left = Det här får inte plats längre.
single-too-early = Spara den minsta brickan till sist.
star-taken = Motståndaren nådde stjärnan.
not-ahead = Det räcker inte för att vinna.
can-use-fewer = Det går med färre brickor.
can-win-by-more = Du kan vinna med mer.
try-without-hints = Utan tips får du tre stjärnor.
refuted = Efter det här svaret kan du inte längre vinna.
puzzle-solved = Löst!
solved-with-help = Klara den utan tips en annan dag, så räknas den som löst.

## The rules page

rules = Regler
aim = Lägg så många av dina brickor som möjligt på brädet, och stäng vägen för de andra.
allowed = Tillåtet
not-allowed = Inte tillåtet
what-you-need = Det här behövs
need-original = Ett bräde med 20 × 20 rutor, och fyra färger. Varje färg har 21 brickor på en till fem rutor, totalt 89 rutor.
need-duo = Ett bräde med 14 × 14 rutor, och två färger. Varje färg har 21 brickor på en till fem rutor, totalt 89 rutor.
need-trigon = En sexhörning med 486 trianglar, och fyra färger. Varje färg har 22 brickor på en till sex trianglar, totalt 110 trianglar.
need-junior = Ett bräde med 14 × 14 rutor. Med två spelare har varje färg 12 enkla former, två av varje, totalt 88 rutor. I ett kort parti, och med tre eller fyra spelare, finns en av varje.
need-to-go = Ett bräde med 14 × 14 rutor, och fyra färger. Varje färg har 12 brickor, totalt 44 rutor.
ours-junior = Det korta partiet, med en av varje bricka, och Junior för tre och fyra är Hjørnes egna påhitt. Lådan är för två och har två av varje bricka.
ours-to-go = Brädet och brickorna här är Hjørnes egna, gjorda för mobilen.
set-up = Förberedelser
start-in-corner = Välj färger och kom överens om vem som börjar. Din första bricka måste täcka ett ledigt hörn på brädet.
start-on-ring = Välj färger och kom överens om vem som börjar. Din första bricka måste täcka en ledig startruta, märkt med en ring.
two-rules = De två reglerna
rule-corner = Varje ny bricka måste nudda din egen färg i ett hörn.
rule-edge = Den får aldrig nudda din egen färg längs en kant.
corner-to-corner = Hörn mot hörn
edge-to-edge = Kant mot kant
not-touching = Nuddar inte
others-may-touch = Du får nudda andra färger överallt
tip-against-side = Spets mot kant räknas som ett hörn
turns = Spelets gång
turns-text = Turen går medsols, en bricka i taget. Du får vrida och vända brickan, men lagd bricka ligger. Kan du lägga en bricka så måste du. Kan du inte, står du över. Partiet är slut när ingen kan lägga.
scoring = Poäng
scoring-squares = Varje lagd ruta ger en poäng.
scoring-triangles = Varje lagd triangel ger en poäng.
scoring-bonus = Lägger du alla brickor får du +15, och +5 till om den minsta kom sist. Högst poäng vinner, och lika poäng ger delad placering.
scoring-box = Reglerna i asken ger i stället minus för det som är kvar, med samma bonusar. Ordningen blir densamma, och resultatet visar båda.
scoring-simple = Med enkel poäng finns ingen bonus, och resultatet visar också hur mycket som är kvar.
scoring-junior = Flest poäng vinner, och lika många ger delad placering. Resultatet visar också hur mycket som är kvar.
example-left = De här två är kvar:
example-last = Alla lagda, den här sist:
player-counts = Två, tre eller fyra spelare
for-one = Ensam spelar du alla fyra färgerna och försöker lägga alla brickor.
for-two = Två spelare tar två färger var och lägger ihop poängen. Varje färg har sin egen tur och sina egna hörn att bygga från.
for-two-junior = Två spelare tar var sin färg.
for-three = Tre spelare tar var sin färg och turas om att lägga den fjärde, som inte räknas för någon. Eller så tar en spelare två färger och får snittet av dem; snittet är Hjørnes egen regel.
for-three-trigon = Tre spelare tar var sin färg, på ett mindre bräde.
for-four = Fyra spelare tar var sin färg. Med två lag lägger de som sitter mitt emot varandra ihop sina poäng.
solid-aim = Bygg tillsammans, och ha så mycket som möjligt av din färg överst på slutet.
need-solid = Var sin färg, för två till fyra spelare. Varje färg har 11 brickor på två till fyra kuber. Brickorna kan vridas åt alla håll men inte speglas: de två skruvarna är olika brickor.
solid-differs = Den här utgåvan följer lådan och skiljer sig från de andra: brickorna möts yta mot yta, inte hörn mot hörn, och den som blir blockerad är ute för gott.
solid-start = Välj en ram att bygga i. Storleken beror på hur många ni är. Den första brickan får stå var som helst på bordet. De andra färgernas första bricka måste stå på bordet, med en yta mot en bricka som är lagd.
solid-rules = De tre reglerna
face-to-face = Yta mot yta
over-gap = Över ett tomrum
outside-plan = Utanför ramen
solid-turns = Turen går medsols, en bricka i taget. Kan du lägga en bricka så måste du. Kan du inte, är du ute, även om det blir plats senare. Partiet är slut när alla är ute.
solid-scoring = Titta rakt uppifrån. Varje kub du ser i din färg ger +1, och varje bricka du har kvar ger −1. Högst poäng vinner, och lika poäng ger delad placering.
solid-example = 7 syns uppifrån, och de här två är kvar:
solid-controls = Välj en bricka och peka på en stapel i någon av vyerna: brickan faller på plats. Knapparna vrider den, tippar den och bläddrar bland lägena som passar där. Svep för att vrida bygget. Uppifrån visar en siffra hur högt brickan skulle nå, och en ring att stapeln är full.
solid-keys = Pilarna och Enter väljer, flyttar och lägger. R vrider, F tippar, N bläddrar bland lägena som passar och V vrider bygget.
controls = Styrning
by-touch = Pekskärm
by-touch-text = Dra en bricka till brädet, tryck på den och sedan på ett hörn, eller rita formen på brädet. Vrid och vänd den med knapparna, och lägg den med bocken.
by-mouse = Mus
by-mouse-text = Klicka på en bricka, och klicka igen för att lägga den. Hjulet vrider den och ett högerklick vänder den.
by-keyboard = Tangentbord
by-keyboard-text = Pilarna och Enter väljer, flyttar och lägger. R vrider, F vänder, N hittar nästa ställe som passar, Esc lägger tillbaka brickan och Ctrl+Z ångrar.
questions = Vanliga frågor
how-many = Hur många kan spela?
how-many-answer = Två till fyra, och Duo är för två. Datorn kan ta vilken plats som helst. Original, Trigon och To Go kan du också spela ensam.
two-or-three = Hur spelar man på två eller tre?
two-or-three-answer = I Original och To Go tar två spelare två färger var. Tre tar en var och turas om med den fjärde. I Duo och 3D har alla en färg.
who-wins = Vem vinner?
who-wins-answer = Den som har flest poäng när ingen kan lägga: allt du lägger räknas, och vanlig poäng ger bonus för att lägga allt, utom i Junior. I 3D vinner den som syns mest uppifrån, minus brickorna som är kvar.
what-age = Från vilken ålder?
what-age-answer = Från sju år. Man behöver inte kunna läsa, och Junior har enklare brickor för yngre barn.
which-differ = Vad skiljer utgåvorna åt?
which-differ-answer = Original är det stora brädet. Duo är en kort duell från mitten. Trigon har trianglar. Junior har färre och enklare brickor. To Go får plats på en mobil. I 3D bygger ni på höjden, yta mot yta.
credit = Bernard Tavitian skapade Blokus, som kom ut år 2000. Stefan Kögl skapade 3D-spelet, under namnet Rumis. Blokus är ett varumärke som tillhör Mattel. Hjørne är ett fristående projekt, varken gjort eller godkänt av Mattel.

## Standings and ladders

standings = Tabell
period = Period
today = I dag
this-weekend = Denna helg
last-weekend = Förra helgen
last-days = { $count } dagar
all-time = Totalt
no-standings = Inga avslutade partier här än.
standings-hint = Tryck på ett namn för att se inbördes möten: vunna, oavgjorda och förlorade mot den spelaren. Ett parti som avbröts innan hälften av brickorna var lagda räknas inte för någon.
who = Spelare
games = Partier
won = Vunna
against = Mot { $name }
ladders-of = Stegar: { $name }
gold-star-hint = Guldstjärna får du för att komma före en dator i ett helt parti, utan hjälp.
silver-star-hint = Silverstjärna får du för att klara det med hjälp: tips, ångrade drag, tränaren, studiebrädets motor, försprång, en dator som partner eller på din plats, eller en person eller svagare nivå som drar åt motståndaren.
ladder-details = Detaljer
wins-of = Vunnit { $wins } av { $games }
best-score = bäst: { $score }
best-with-colours = bäst med { $count } färger: { $score }
beaten-by = Besegrad, som mest med { $margin }
not-beaten = Inte besegrad
try-level = Prova { $level }
level-moved = Nivån har gått från { $first } till { $now }
other-editions = Inte spelade än

## Stored games, installing and updating

my-games = Mina partier
no-games = Inga partier än. Alla du startar sparas här.
move-number = Drag { $number }
show-more = Visa fler
search = Sök
search-hint = Namn, utgåva eller datum
anyone = Alla personer
any-edition = Alla utgåvor
state = Status
any-state = Alla partier
in-progress = Pågående
finished = Avslutade
games-found = Hittade partier: { $count }
show-all = Visa alla
delete = Radera
games-deleted =
    { $count ->
        [1] Partiet har raderats.
       *[other] { $count } partier har raderats.
    }
only-undo = Det finns inte plats i Senast raderade, så Ångra är enda vägen tillbaka.
recently-deleted = Senast raderade
recently-deleted-count = Senast raderade ({ $count })
deleted-hint = Ett raderat parti finns kvar i { $days } dagar, om inte platsen behövs.
games-evicted = Lagringen är full. Partier som tagits bort i förtid från Senast raderade: { $count }.
days-left = Dagar kvar: { $days }
bring-back = Återställ
brought-back = Partiet är tillbaka under Mina partier.
damaged = Partiet går inte att läsa
damaged-is-kept = Det får ligga kvar som det är.
download-raw = Ladda ner det
open-beginning = Öppna till och med drag { $moves }
open-setup = Börja om
not-saved = Inte sparat: webbläsarens lagring är full eller blockerad.
not-saved-briefly = Inte sparat: fullt.
hide-warning = Dölj varningen
save-as-file = Spara som fil
save-and-clear-out = Spara alla, rensa bort { $count } av de gamla
save-and-clear-out-up-to = Spara alla, rensa bort upp till { $count } av de gamla
clear-out-hint = De äldsta avslutade partierna rensas bort. Resultaten räknas fortfarande i tabellen.
is-file-saved = Är filen sparad?
look-for-file = Leta först efter den här filen på enheten. När de gamla partierna har rensats bort finns dragen bara där.
save-again = Spara filen igen
file-is-saved = Jag har filen: rensa bort
cleared-out = Alla partier finns i filen, så var rädd om den. Gamla avslutade partier som rensats bort: { $count }.
nothing-to-clear-out = Alla partier finns i filen. Det fanns inga gamla avslutade partier att rensa bort.
kept-both = Partiet ändrades också i en annan flik. Båda versionerna finns under Mina partier.
restored-counts = Tillagda partier: { $added }. Fanns redan: { $known }.
restored-damaged = Oläsliga men sparade: { $count }.
restored-results = Tillagda resultat från bortrensade partier: { $count }.
damaged-results = Resultat som inte går att läsa: { $count }.
undo-import = Ångra importen
import-undone = Importen är ångrad.
no-room-for =
    { $count ->
        [one] { $count } parti fick inte plats. Det finns bara i filen.
       *[other] { $count } partier fick inte plats. De finns bara i filen.
    }
backup-is-cut = Slutet av filen saknas.
loading = Laddar …
ready-offline = Redo att spela offline
update-ready = En ny version är klar.
update = Uppdatera
update-loses-title = Något är inte sparat
update-loses = Uppdateringen laddar om sidan, och då försvinner det som inte är sparat. Spara det som fil först, eller gör plats genom att radera partier.
update-anyway = Uppdatera ändå
install = Installera
install-title = Lägg Hjørne på hemskärmen
install-share = Tryck på ”Dela” i webbläsaren. Ser du inte knappen trycker du först på •••.
install-add = Rulla ned och välj ”Lägg till på hemskärmen”.
install-why = Webbläsaren kan glömma en webbplats och dess partier efter en vecka utan besök. En installerad app glöms inte bort.
install-awake = Före iOS 18.4 kan den installerade appen inte hålla skärmen tänd under ett parti.
install-carry = Den installerade appen har egen lagring. Vill du ha med dina partier sparar du dem som fil här och öppnar filen i appen, under Mina partier.

## Files, links and pictures

games-as-file = Spara alla som fil
games-from-file = Öppna en fil
file-hint = Filen innehåller alla dina partier, personer och inställningar, som säkerhetskopia eller för en annan enhet. Du kan också öppna, släppa eller klistra in ett .blksgf-protokoll.
paste-link = Klistra in länk
paste-hint = Klistra in en länk till ett parti, texten i ett .blksgf-protokoll eller Duo-drag som 55t6/99t4.
link-or-record = Länk eller protokoll
open = Öppna
share = Dela
share-game = Dela partiet
link = Länk till partiet
send-link = Skicka länk
copy-link = Kopiera länk
link-hint = Länken innehåller hela partiet. Skicka en efter varje drag för att spela med en vän, eller skanna koden för att fortsätta på en annan enhet.
link-copied = Länken är kopierad.
link-not-copied = Webbläsaren ville inte kopiera länken. Kopiera den från fältet nedan.
qr-code = QR-kod för länken
record-file = Protokoll (.blksgf)
picture-file = Bild ({ $kind })
after-move = Efter drag { $number }
game-added = Partiet har lagts till i Mina partier.
moved-on = Din kopia av partiet har fått de nya dragen.
move-replaced = Det senaste draget ångrades, och ett annat gjordes. Din kopia har det nya.
game-known = Du har redan det här partiet, med alla de här dragen.
branched = Partiet skiljer sig från din kopia. Båda versionerna finns under Mina partier.
version-number = Version { $number }
game-annotated = Din kopia av partiet har fått nya varianter eller anteckningar.
link-has-main-line = En länk innehåller bara huvudvarianten. Varianter, kommentarer och analysen följer inte med. Ett protokoll har även varianterna och kommentarerna.
without-variations = Varianter som börjar före uppställningen är inte med.
unshown-variations = Vissa varianter kan inte visas men följer med i protokollet.
without-early-moves = Drag före uppställningen visas inte.
games-refused = Inte tillagda: { $count }. Parti { $number }: { $why }
games-left = Kvar i filen: { $count }.
add-more = Hämta { $count } till
refused = Det öppnades inte, och inget har ändrats. { $why }
one-file = Öppna en fil i taget.
is-empty = Det är tomt.
no-game = Det innehåller varken protokoll, länk eller säkerhetskopia.
garbled = Texten är skadad eller är inget Hjørne-parti.
cut-short = Slutet saknas.
save-too-large = Det är för stort. Ett sparat parti får vara högst { $most } kB.
record-too-large = Det är för stort. Ett protokoll får vara högst { $most } MB.
backup-too-large = Det är för stort. En säkerhetskopia får vara högst { $most } MB.
too-many-preset-changes = Uppställningen har fler än { $most } ändringar.
unknown-charset = Teckenkodningen ”{ $name }” är okänd. Spara protokollet som UTF-8, med CA[UTF-8].
wrong-charset = Texten är inte giltig { $name }. Spara filen som UTF-8 i en textredigerare. Står det CA[…] i den, ändra det till CA[UTF-8].
too-deep = Varianterna ligger i fler än { $levels } lager.
newer = Det kommer från en nyare version. Uppdatera Hjørne för att öppna det.
link-cut-short = Länken är avklippt. Kopiera hela, eller be om partiet som fil.
link-changed = Länken har ändrats eller klippts av på vägen. Be om den igen.
nameless = Det står inte i protokollet vilket spel det gäller.
unknown-game = ”{ $name }” är ingen utgåva eller ram som finns i Hjørne.
player-count = { $edition } finns inte för { $count } spelare.
unreadable-move = Drag { $number } går inte att läsa.
illegal-move = Drag { $number } ({ $paint }) bryter mot en regel: { $rule }
unreadable-code = Drag { $number }, ”{ $code }”, är inget drag på fyra tecken.
illegal-code = Drag { $number }, ”{ $code }”, bryter mot en regel: { $rule }
illegal-preset = En { $paint } bricka i uppställningen bryter mot en regel: { $rule }

## The study board

study = Studera
study-board = Studiebräde
study-name = Studiens namn
study-of = Studie med { $count } drag
pieces = Brickor
moves = Drag
move-of = Drag { $number } av { $count }
move-in-variation = Variant, drag { $number }
before-first-move = Början
named = { $name }: { $what }
move-called = { $paint }, { $piece }, på { $cells }
first-move = Till början
previous-move = Förra draget
next-move = Nästa drag
last-move = Till slutet
previous-variation = Förra varianten
next-variation = Nästa variant
autoplay = Spela upp dragen
play-on = Spela vidare härifrån
place-to-vary = Lägg en bricka för att börja en variant.
more-moves = Fler drag: { $count }
comment = Kommentar
promote = Flytta upp varianten
delete-line = Radera draget och de följande
undelete-line = Ångra raderingen
move-numbers = Dragnummer på brickorna
mark-brilliant = Mycket bra drag
mark-good = Bra drag
mark-interesting = Intressant drag
mark-doubtful = Tveksamt drag
mark-bad = Dåligt drag
mark-blunder = Mycket dåligt drag
too-large-to-keep = Trädet är över { $most } kB och för stort för Mina partier. Du kan titta igenom det, men inte lägga till något.
too-large-to-change = Ändringen gjordes inte: ett sparat parti får vara högst { $most } kB.
openings = Öppningar
show-book = Visa öppningsboken
book-hint = Dragen med en siffra kommer från öppningsboken.
out-of-book = Den här ställningen finns inte i öppningsboken.
no-book = Det finns ingen öppningsbok för det här sättet att spela.
book-failed = Öppningsboken gick inte att hämta. Kontrollera anslutningen och försök igen.
whose-games = Vems partier
games-from-here = Partier härifrån: { $count }.
won-drawn-lost = Vunna { $won }, oavgjorda { $drawn }, förlorade { $lost }.
no-own-games = Partier som du spelar klart visas här med drag och resultat.
engine = Motor
best-moves = Bästa dragen
who-gets-what = Vem får vad
owners-hint = En prick visar vem som troligen får rutan. Ju större, desto säkrare.
counts-as-help = Partiet är inte slut, så det här räknas som hjälp.
margins-hint-ahead = Varje tal är en prognos för hur många poäng { $name } slutar före bästa motståndaren. Tryck på ett drag för att spela det.
margins-hint-alone = Varje tal är en prognos för hur långt det blir kvar till att allt är lagt. Tryck på ett drag för att spela det.
positions-searched = Undersökta ställningar: { $count }
has-stopped-thinking = Den stannade efter en minut.
think-on = Tänk igen
waits-for-review = Den väntar tills analysen är klar.
no-moves-left = Ingen färg kan lägga en bricka.
solved-win = Löst: med bästa spel vinner { $name } med { $points }.
solved-draw = Löst: med bästa spel blir det oavgjort.
solved-alone = Löst: med bästa spel blir poängen { $score }.
set-up-position = Skapa en ställning
set-up-from-here = Ställ upp härifrån
set-up-hint = Tryck på en färg för att få dess brickor. Tryck på en bricka på brädet för att ta bort den.
piece-is-beneath = En annan bricka vilar på den.
finish-position = Ställning
clear-board = Töm brädet
remove-piece = Ta bort: { $piece }
on-turn = Vid draget
turn-passes = { $paint } kan inte lägga, så { $next } lägger först.
cannot-place = { $paint } kan inte lägga någon bit.
study-it = Studera ställningen
play-it-out = Spela klart
opponents-level = Datorns nivå
game-for = { $edition } för { $count }: { $form }
practice = Övning
practise-mistakes = Öva på mina misstag
my-mistakes-due = Öva på mina misstag ({ $count })
mistakes-of-due = Öva på misstag: { $name } ({ $count })
nothing-to-practise = Analysera ett parti, så kommer misstagen tillbaka här som kluringar.
position-of = Ställning { $number } av { $count }
find-best = Hitta det bästa draget för { $paint }. Det spelade visas som kontur.
checking-move = Kollar draget …
try-lost = Det kostar ungefär { $points }. Prova ett annat.
is-the-best = Det är det bästa draget.
is-as-good = Det är högst en poäng från det bästa.
answer-is = Det streckade draget är bättre: { $cells }.
show-answer = Visa svaret
move-cost = Drag { $number } kostade { $name } ungefär { $points }.
practised = Rätt på första försöket: { $solved } av { $count }.
misses-come-back = De du missade kommer tillbaka under ”Lär dig” en annan dag.

## The review

review = Analys
stop-review = Stoppa
resume-review = Fortsätt analysen
chart-of-leads = Prognosen efter varje drag: poäng före bästa motståndaren på slutet.
chart-of-solitaire = Prognosen efter varje drag: hur mycket som fattas på slutet för att allt ska bli lagt.
costliest = Dragen som kostade mest
no-costly-moves = Analysen hittade inget drag som kostade något att tala om.
count-of-points = { $count } poäng
next-move-cost = Nästa drag verkar kosta { $name } ungefär { $points }. Det streckade ser bättre ut: { $cells }.
reason-bonus = Det behåller chansen att lägga alla brickor och få bonus.
reason-single = Det behåller chansen att lägga den minsta brickan sist och få extra bonus.
reason-piece = Det ger plats åt den randiga brickan, som annars aldrig får plats.
reason-last-place = Det räddar den randiga brickan. Annars kan { $name } svara vid ”!”, och då får den aldrig plats.
reason-no-move = Det lämnar plats för det randiga draget. Annars har { $name } inget drag kvar.
reason-shut-out = Då har { $name } inget drag. Annars är det randiga fortfarande möjligt.
reason-piece-block = Då har { $name } ingen plats för den randiga brickan.
reason-bigger = Det lägger en större bricka, utan att ge bort utrymme.
reason-centre = Det kommer närmare den randiga mitten.
reason-corner = Det tar hörnet med ”!”. Annars kan { $name } svara därifrån och ta sig in i det randiga området.
reason-break-in = Det stoppar svaret med ”!”, som släpper in { $name } i det randiga området.
reason-cut-off = Det håller vägen till det randiga området öppen. Annars kan { $name } svara vid ”!” och spärra den.
reason-area = Då går det att nå det randiga området på två drag.
reason-keep-out = Det håller { $name } borta från det randiga området i minst två drag.
reason-area-later = Om { $name } svarar vid ”!” går det ändå att nå det randiga området på två drag.
reason-keep-out-later = Om { $name } svarar vid ”!” är det randiga området ändå stängt i två drag till.
reason-first = Då är { $name } ett drag från det randiga området, och alla motståndare längre bort.
reason-urgent = Det tar de randiga rutorna innan { $name } hinner. Draget som spelades hade kunnat vänta.
reason-covered = Det stoppar svaret med ”!”, där { $name } bygger över det randiga.
reason-safe-cubes = Det ger mer överst som ingen kan täcka i nästa drag. Ränderna visar var.
reason-covers = Det täcker fler av de andras kuber. Ränderna visar var.
reason-room = Då får { $name } mindre plats, och når inte det randiga utrymmet.
next-move-shines = Nästa drag, med stjärnan, är bästa stunden för { $name }: ungefär { $points } bättre än det självklara draget.
best-moment = Bästa stund: drag { $number }
accuracy = Precision { $percent } %
looks-even = Prognos: ett jämnt parti.
look-level = Prognos: { $names } ligger ungefär lika i topp.
looks-ahead = Prognos: { $name } leder med ungefär { $points }.
won-by = { $name } vann med { $points }.
was-drawn = Det slutade oavgjort.
shared-first-place = { $names } delade förstaplatsen.
start-review = Analysera partiet
review-hint = Analysen bedömer varje drag och lägger till en bättre variant där ett drag kostade poäng.
nothing-to-review = Det finns inga drag att analysera.
chart-of-two = Diagrammet visar prognosen efter varje drag: vem som vinner, och med hur många poäng.
mean-loss = Snittförlust { $points }
grade-best = Bästa draget
grade-good = Bra drag
grade-inaccuracy = Inexakt drag
grade-mistake = Misstag
grade-blunder = Blunder
inaccuracies =
    { $count ->
        [one] { $count } inexakt drag
       *[other] { $count } inexakta drag
    }
count-of-mistakes = { $count } misstag
blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blundrar
    }
graded = Drag { $number }: { $grade }.
