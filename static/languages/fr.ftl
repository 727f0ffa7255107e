### Français
###
### piece = pièce, square = carré (of a piece) and case (of the board), cube = cube, corner = coin, edge = côté,
### face = face, board = plateau, plan = modèle, place = poser, spot = endroit, seat = place, side = camp,
### move = coup, turn = tour, game = partie, pass = passer, out = hors jeu, turn = tourner, flip = retourner,
### tip over = basculer, edition = édition, level = niveau, draw = égalité, hint = indice, aids = aides,
### coach = coach, head start = avance, standings = classement, ladder = échelons, record = feuille de partie,
### backup = sauvegarde, position = position, variation = variante, study = analyse, review = bilan,
### forecast = prévision, engine = moteur, puzzle = défi, lesson = leçon
### A colour is written as a name, with a capital and no article.

## The language, and what shows before the game has started

language-name = Français
intl-locale = fr
boot-loading = Chargement…
boot-failed = Le jeu n’a pas pu être chargé. Vérifie la connexion et réessaie.
boot-crashed = Il y a eu un problème. Les parties enregistrées ne risquent rien.
boot-old = Ce navigateur est trop ancien pour le jeu. Il faut Safari 16.4, Chrome 97 ou Firefox 102, avec WebAssembly activé.
boot-reload = Recharger

## Names

blue = Bleu
yellow = Jaune
red = Rouge
green = Vert
purple = Violet
orange = Orange
fox = Renard
owl = Hibou
frog = Grenouille
cat = Chat
bear = Ours
rabbit = Lapin
penguin = Pingouin
pig = Cochon
qualified = { $name } ({ $detail })
left-screw = Vis à gauche
right-screw = Vis à droite
piece-of-squares =
    { $size ->
        [1] 1 carré
       *[other] Forme en { $letter }, { $size } carrés
    }
piece-of-triangles =
    { $size ->
        [1] 1 triangle
       *[other] Forme en { $letter }, { $size } triangles
    }
piece-of-cubes = Forme en { $letter }, { $size } cubes
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Par les coins, jamais par les côtés
new-game = Nouvelle partie
start-game = Lancer la partie
play = Jouer
play-again = Rejouer
go-on = Continuer
unfinished-is-kept = Ta partie en cours reste dans « Mes parties ».
which-edition = Édition
other-games = Autres jeux
for-the-youngest = Pour les plus jeunes
players = Joueurs
player-range = { $fewest }–{ $most } joueurs
count-of-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Mode de jeu
more-choices = Plus
play-together = Ensemble
against-computer = Contre l’ordinateur
learn = Apprendre
which-level = Niveau
lineup = Placement
add-computer = Ajouter un ordinateur
take-out = Retirer de la partie
tap-a-face = Touche le visage de chaque joueur.
no-room = On joue à quatre au plus. Touche un joueur pour faire de la place.
sitting-out = { $edition } se joue à { $count }. En attente : { $names }.
with-friend = Avec un ami à distance
friend-hint = { $names } : sur un autre appareil. Tu envoies un lien après chaque coup.
seat-of = Place du joueur { $number }
which-picture = Image
no-picture = Sans image
which-colour = Couleur
colour-number = Couleur { $number }
who-begins = Qui commence
begins = { $name } commence
draw-lots = Au hasard
kind-of-score = Score
standard-score = Standard
standard-score-hint = Des points pour ce que tu poses, plus les bonus.
simple-score = Simple
simple-score-hint = Des points pour ce que tu poses, sans bonus.
around-table = Autour de la table
around-table-hint = Pour une tablette posée à plat : chacun a sa place tournée vers lui.
free-start = Départ libre
free-start-hint = Tout départ libre convient. Sinon, chaque couleur a le sien.
own-starts = Départs fixes
bottom-edge = En bas
left-edge = À gauche
top-edge = En haut
right-edge = À droite
colour-each = Une couleur chacun
colour-each-hint = Chacun joue pour soi.
teams = Deux équipes
teams-hint = Joueurs 1 et 3 contre 2 et 4.
shared-colour = Couleur commune
shared-colour-hint = Vous jouez la quatrième couleur à tour de rôle. Elle ne compte pour personne.
one-takes-two = L’un en prend deux
one-takes-two-hint = Le joueur 1 a deux couleurs et marque leur moyenne.
two-colours-each = Deux couleurs chacun
two-colours-each-hint = Chacun a deux couleurs et marque leur total.
solitaire = Solo
solitaire-hint = Tu joues les quatre couleurs. Sauras-tu poser toutes les pièces ?
short-game = Partie courte
short-game-hint = Une pièce de chaque forme.
doubles = En double
doubles-hint = Deux pièces de chaque forme, comme dans la boîte.
which-plan = Modèle
tower = Tour
corner = Coin
steps = Escalier
pyramid = Pyramide
plan-hint = Vous construisez dans cette forme. Ce qui se voit d’en haut compte.
menu = Menu
first-screen = Accueil
settings = Réglages
close = Fermer
done = Terminé
back = Retour
end-game = Arrêter la partie
language = Langue
language-missing = Cette langue n’a pas pu être chargée. Réessaie quand l’appareil sera en ligne.
browsers-language = Celle du navigateur
theme = Apparence
automatic = Auto
light = Clair
dark = Sombre
symbols = Un symbole par couleur
aids = Aides
junior-aids = Aides dans Junior
anchors = Montrer où je peux poser
dimming = Griser les pièces injouables
fitting = Un appui oriente la pièce
coordinates = Coordonnées
tempo = Vitesse de l’ordi
slow = Lente
usual = Normale
quick = Rapide
snapping = Aimanter aux endroits permis

## People

people = Personnes
who-plays = Qui joue ?
everyone = Les { $count }
guest = Invité
new-person = Nouvelle personne
no-people = Ajoute ceux qui jouent ici. Chacun aura son image, sa couleur, ses aides et sa place au classement.
people-hint = Appuie sur une personne pour changer son nom, son apparence ou ses aides, la fusionner ou la retirer.
name = Nom
names-hint = Une image suffit. Pour plusieurs personnes, sépare les noms par des virgules.
favourite-colour = Couleur préférée
aids-of = Aides pour { $name }
change-person = Modifier cette personne
save = Enregistrer
remove = Retirer
merge = Fusionner
have-met = { $one } et { $other } ont joué dans la même partie : ce sont peut-être deux personnes.
merge-anyway = Fusionner quand même
team = Équipe { $number }
merge-hint = Sous quel autre nom joue { $name } ? Cette personne recevra toutes les parties.
merge-with = Fusionner avec { $name }
name-is-taken = Quelqu’un s’appelle déjà { $name }.
roster-is-full = Il y a de la place pour { $most } personnes. Retire ou fusionne quelqu’un, ou joue comme invité.
was-removed = { $name } n’est plus dans la liste. Ses parties sont gardées.
was-merged = Les parties jouées par { $gone } sont maintenant à { $kept }.
people-left-out = Il y a de la place pour { $most } personnes. Noms laissés de côté : { $count }. Leurs parties sont gardées.
roster-is-damaged = La liste des personnes était abîmée. Elle a été mise de côté, puis refaite avec les noms trouvés dans les parties.
file-roster-is-damaged = Dans ce fichier, la liste des personnes est abîmée. Les noms sont tirés de ses parties.
file-roster-is-too-large = Dans ce fichier, la liste des personnes dépasse la limite de { $most } Mo. Les noms sont tirés de ses parties.
is-same-person = Est-ce la même personne ?
on-this-device = Sur cet appareil
in-link-or-file = Dans le lien ou le fichier
same-person = Oui, la même
someone-else = Non, une autre
all-the-same = Oui pour tous : { $names }
people-added = Nouvelles personnes : { $names }.
people-recognised = Les mêmes personnes qu’ici : { $names }.
people-renamed = Nouveaux noms : { $names }.
people-merged = Personnes fusionnées : { $names }.
people-edited = Image, couleur ou aides modifiées : { $names }.
seat-called = Place { $number } : { $name }
seat-number = Place { $number }

## Computer players

sprout = Poussin
learner = Apprenti
buddy = Copain
trickster = Filou
expert = Expert
master = Maître
legend = Légende
match-me = À mon niveau
starts-gently = L’ordinateur commence en douceur, au niveau { $level } sur 7, et s’adapte de partie en partie.
matches-you = L’ordinateur joue au niveau { $level } sur 7, d’après tes parties passées.
matches-person = L’ordinateur joue au niveau { $level } sur 7, pour s’adapter à { $name }.
plays-next-as = À la prochaine partie, l’ordinateur sera { $level }.
network-missing = Il manque un fichier à l’ordinateur. Vérifie la connexion.
network-damaged = Un fichier est abîmé. Connecte-toi pour le recharger.
engine-loading = L’ordinateur charge encore un fichier dont il a besoin.
robot = Ordinateur
person = Humain
who-is = Qui est le joueur { $number }
take-over-hint = Qui reprend une place en reçoit le résultat, noté comme joué avec aide.
thinking = Réfléchit…
paused = En pause
pause = Pause
finish-at-once = Finir vite
only-computers = Seuls les ordinateurs peuvent encore jouer.
is-decided = Les scores sont définitifs. Seule la couleur commune peut jouer.
try-while-waiting = Tu peux essayer tes pièces en attendant.
not-yet = Attends ton tour.
hint = Indice
computer-failed = L’ordinateur ne répond pas.
try-again = Réessayer

## Head starts, time, series, and playing by link

head-start = Avance
head-start-of = Avance pour { $name }
head-start-hint = En points, de 0 à { $most }.
head-start-limit = L’avance est un nombre entier de points, de 0 à { $most }.
would-have-evened = Une avance aurait équilibré vos dernières parties : { $shares }.
use-head-start = Appliquer
time = Temps
no-time = Libre
hourglass = Sablier
clock = Chrono
hourglass-hint = Il repart à chaque coup. Quand il est vide, tu as juste un rappel.
clock-hint = Qui n’a plus de temps ne pose plus.
time-for-turn = Par tour
time-for-side = Par camp
increment = Bonus par coup
seconds = { $count } s
time-stands = Le temps est arrêté.
time-is-up = Le sablier est vide. Tu poses une pièce ?
has-timed-out = Temps écoulé pour { $names }.
series = Série
open-series = Sans fin
best-of-three = En 3 parties
best-of-five = En 5 parties
start-each = Chacun commence
leads = { $name } mène { $score }
partners-lead = { $names } mènent { $score }
share-lead = { $names } mènent à égalité, { $score }
is-level = Égalité, { $score }
takes-series = La série revient à { $name }, { $score }
share-series = { $names } se partagent la série, { $score }
series-ends-level = La série finit à égalité, { $score }
new-series = Nouvelle série
game-of = Partie { $number } sur { $length }
game-number = Partie { $number } d’affilée
after-games = { $standing } après la partie { $games } sur { $length }
stands-in = { $level } joue
by-link = Par lien
by-link-hint = Sur un autre appareil. Tu envoies un lien après chaque coup.
plays-by-link = Joue par lien
waiting-for = On attend { $name }.
send-to = Envoyer à { $name }
copy-for = Copier le lien pour { $name }
maybe-by-link = Tu joues avec quelqu’un par lien ?
invites-you = { $name } t’invite à jouer
invitation-move = À ton tour, pose une pièce.
invitation-send = Puis renvoie un lien, dans un message.
invitation-open = Ouvre le lien que tu reçois, et continue.
choose-seat = Choisis ta place
who-is-here = Qui joue ici ?
who-is-here-hint = Les autres jouent alors sur leur propre appareil, et vous vous envoyez des liens.
all-are-here = Nous partageons cet appareil
move-is-copied = Le lien est copié. Colle-le dans un message.

## Playing. The line of news is narrow on a phone, so keep its sentences short

board = Plateau
hand = Tes pièces
scores = Scores
turn-left = Tourner à gauche
turn-right = Tourner à droite
flip = Retourner
tip = Basculer
next-here = Façon suivante de la poser ici
view-left = Tourner la vue à gauche
view-right = Tourner la vue à droite
confirm = Poser la pièce
undo = Annuler
redo = Rétablir
more-pieces = Autres pièces
nudge-pad = Boutons fléchés
up = Haut
down = Bas
left = Gauche
right = Droite
next-spot = Endroit possible suivant
previous-spot = Endroit possible précédent
copies = { $piece }, encore { $count }
without-room = { $piece }, ne va nulle part
your-turn = À toi
your-turn-with = À toi, avec { $paint }
your-turn-shared = À toi, avec { $paint } (commun)
shared = Commun
out = terminé
pick-piece = Choisis une pièce et glisse-la sur le plateau.
pick-or-draw = Choisis une pièce, ou dessine-la sur le plateau.
pick-first-piece = Choisis une pièce et pose-la sur un anneau.
pick-piece-for-own-ring = Choisis une pièce et pose-la sur l’anneau de ta couleur.
show-where = Montre sur le plateau où la poser.
it-fits = Ça rentre ! Pose-la avec la coche.
it-fits-click = Ça rentre ! Clique pour la poser.
fit-number = { $number } sur { $count }
it-fits-in-ways = Ça rentre ! Appuie encore pour changer de sens.
it-fits-in-ways-click = Ça rentre ! Clique pour la poser, ou essaie autrement.
next-way = Autre façon de la poser ici
no-such-shape = Aucune pièce n’a cette forme. Passe par toutes ses cases.
not-in-hand = Tu n’as pas cette pièce en main.
whole-board = Voir tout le plateau
back-to-own = Revenir à tes pièces
pick-first = Choisis d’abord une pièce.
fits-nowhere = Cette pièce ne va nulle part pour l’instant.
lot-fell-on = Le sort a désigné { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
has-no-room = { $name } a posé { $pieces } ! Il n’y a plus de place.
have-no-room = { $names } ont posé { $pieces } en tout ! Il n’y a plus de place.
has-no-start = Cette fois, { $name } n’a pas de place pour commencer.
has-placed-all = { $name } a posé toutes ses pièces !
shared-is-done = La couleur commune a terminé.
took-back = Le coup joué par { $name } est annulé.
resumed = La partie reprend.
refused-turn = Ce n’est pas le tour de cette couleur.
refused-piece = Cette pièce n’est pas en main, ou sort du plateau.
refused-occupied = Une autre pièce gêne.
refused-start = Ta première pièce doit couvrir un anneau.
refused-own-start = Ta première pièce doit couvrir l’anneau de ta couleur.
refused-edge = Ne touche jamais ta couleur par un côté.
refused-corner = La pièce doit toucher ta couleur par un coin.
refused-outside = Chaque cube doit rester dans le modèle.
refused-gap = Il ne doit pas y avoir de vide sous un cube.
refused-solid-start = Ta première pièce doit être sur la table, contre une autre.
refused-face = La pièce doit toucher ta couleur par une face.
pieces-left = Pièces restantes
pieces-of = Pièces : { $name }
together = Ensemble : { $score }

## The coach, hints and tips

coach = Coach
coach-for = Coach pour le joueur { $number }
take-advice = Essayer le coup du coach
corners-only = Par les coins seulement.
bigger-fits = Une plus grande pièce rentre. Joue-la d’abord.
get-nearer = Tu peux aller plus près du centre.
keep-more-corners = Tu peux avoir plus de coins d’où repartir.
close-more-corners = Tu peux leur fermer plus de coins.
show-more-cubes = Ta couleur peut se voir davantage d’en haut.
cover-more-cubes = Tu peux couvrir plus de leurs cubes.
keep-more-footholds = Tu peux avoir plus d’endroits où construire.
take-more-footholds = Tu peux leur laisser moins d’endroits où construire.
hint-plain = Et ce coup ? Appuie sur la coche pour le jouer.
hint-centre = Et ce coup ? Il va vers le centre.
hint-covers = Et ce coup ? Il couvre leurs cubes.
hint-blocks = Et ce coup ? Il leur laisse moins de coins.
hint-crowds = Et ce coup ? Il leur laisse moins d’endroits où construire.
hint-big = Et ce coup ? Rien de plus grand ne rentre.
hint-opens = Et ce coup ? Il te donne plus de coins.
hint-spreads = Et ce coup ? Il te donne plus d’endroits où construire.
reach = Voir l’espace de chaque couleur
reach-hint = La teinte montre qui peut arriver en premier, et les pastilles qui peut arriver bientôt.
sounds = Sons et vibrations
read-aloud = Lire à voix haute
read-aloud-hint = Une voix dit les noms et ce qu’il faut faire.
no-voice = Cet appareil n’a pas de voix pour cette langue, donc rien n’est lu.
what-to-play = À quoi veux-tu jouer ?
beginners-tips = Erreurs de débutant et conseils
mistake-edge = Coller ses propres pièces
mistake-big = Garder trop longtemps les grandes pièces
mistake-home = Rester près de son départ
mistake-hidden = Construire là où ça ne se verra pas
mistake-block = Oublier que les autres peuvent bloquer
big-first = Joue tôt les grandes pièces et garde la plus petite pour la fin.
head-for-centre = Va vers le centre.
build-on-top = Construis là où ta couleur se voit d’en haut, et couvre la leur.
keep-corners = Garde plusieurs coins ouverts et ferme les leurs.
keep-footholds = Garde plusieurs endroits où construire et prends les leurs.
worse = Moins bien
better = Mieux
big-left = À la fin, elles trouvent rarement de la place
small-left = Elles vont dans les petits trous
at-home = Vite enfermé
at-centre = De la place tout autour
one-corner = Un seul coin d’où repartir
many-corners = Trop de coins à fermer
about-coach = Le coach signale tout cela pendant la partie. Active-le là où tu choisis un joueur, ou sous « Joueurs » dans le menu.

## The end of a game

wins =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } gagnent !
    }
draw = Égalité !
solved = Tout est posé !
game-over = Partie terminée
ended-early = Partie arrêtée
well-played = Bravo à tous !
final-scores = Scores finaux
counting = On compte…
skip-counting = Passer le décompte
placed-of =
    { $placed ->
        [one] { $placed } posé sur { $all }
       *[other] { $placed } posés sur { $all }
    }
box-score-of = Selon la boîte : { $score }
simple-score-of = Score simple : { $score }
box-score-rule = La boîte compte −1 pour chacun de ceux qui restent.
simple-score-rule = Le score simple dit combien il en reste.
squares-left =
    { $count ->
        [one] { $count } carré restant
       *[other] { $count } carrés restants
    }
triangles-left =
    { $count ->
        [one] { $count } triangle restant
       *[other] { $count } triangles restants
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } pièce restante
       *[other] { $count } pièces restantes
    }
seen-from-above = Vus d’en haut
all-placed = Toutes les pièces posées
smallest-last = La plus petite en dernier
mean-of-two = Avec deux couleurs, on prend la moyenne.
counts-for-nobody = { $paint }, la couleur commune, ne compte pour personne.
rematch = Revanche
send-result-hint = Envoie le résultat, pour que tout le monde voie la fin.
counts-for-none = Moins de la moitié des pièces ont été posées : la partie ne compte pour personne.
played-on-not-counted = Cette partie en reprend une autre : elle ne compte pas dans le classement.
set-up-not-counted = Cette partie a commencé sur une position composée : elle ne compte pas dans le classement.
first-without-head-start = En tête sans l’avance : { $names }.
ran-out-of-time = Temps écoulé pour { $names }.
with-help = Avec aide
not-counted = Hors classement
praise-personal-best = Record personnel !
praise-five-squares = Toutes les pièces de cinq posées !
praise-six-triangles = Toutes les pièces de six posées !
praise-four-cubes = Toutes les pièces de quatre posées !
praise-most-pieces = Le plus de pièces posées !
praise-crossed = D’un bord à l’autre du plateau !
praise-highest = Tout en haut de la construction !
praise-last-piece = A posé la dernière pièce de la partie !
praise-big-start = Trois grandes pièces pour commencer !
praise-met-everyone = A rencontré toutes les autres couleurs !
praise-middle = Jusqu’en plein centre !
praise-pieces = A posé { $pieces } !
praise-took-part = Merci d’avoir joué !
gold-star-against = Étoile d’or contre { $level }
silver-star-against = Étoile d’argent contre { $level }
first-win = { $name } a battu { $level } pour la première fois !
first-win-without-help = { $name } a battu { $level } sans aide pour la première fois !
next-level = Prochain échelon : { $level }.
top-of-ladder = C’est le dernier échelon !

## What only a screen reader says

piece-in-hand = La pièce en main
fits-at = Peut se poser en { $cells }.
does-not-fit-at = Ne peut pas se poser en { $cells }.
placed-at = { $what }, en { $cells }.
on-the-board = Sur le plateau
has-not-begun = { $paint } n’a pas commencé.
covers = { $paint } couvre { $cells }.
can-go-on-from = Peut repartir de { $cells }.
next-legal = Coup permis suivant
previous-legal = Coup permis précédent
move-up = Déplacer la pièce vers le haut
move-right = Déplacer la pièce vers la droite
move-down = Déplacer la pièce vers le bas
move-left = Déplacer la pièce vers la gauche

## Lessons and puzzles

learn-to-play = Apprendre à jouer
learn-basics = Apprendre en deux minutes
learn-edition = Apprendre l’édition { $edition }
learn-differences = Ce qui change dans l’édition { $edition }
step-of = Étape { $number } sur { $count }
skip-step = Passer l’étape
start-again = Recommencer
next = Suivant
play-a-game = Jouer une partie
correct = Correct
incorrect = Faux
tap-until-in-dashes = Appuie encore, jusqu’à ce qu’elle soit dans les pointillés.
try-the-dashes = C’était permis aussi. Essaie maintenant dans les pointillés.
teach-start = Commence dans un coin. Fais-y glisser la pièce.
teach-corner = Pose la pièce suivante coin contre coin avec la tienne.
teach-edge = Jamais par les côtés. Déplace-la : coin contre coin.
teach-others = Tu peux toucher les autres couleurs. Pose-la contre Jaune.
teach-twist = Tourne et retourne la pièce pour la mettre dans les pointillés.
teach-fit = Plus rapide : choisis la pièce, puis appuie là où elle doit aller.
teach-draw = Ou dessine la forme, d’un seul trait, en suivant les pointillés.
teach-block = Jaune n’a qu’un coin d’où repartir. Couvre-le !
teach-count = Pose la dernière pièce qui rentre.
teach-rings = Commence sur un anneau libre. Une pièce se tourne de six façons.
teach-tip = Une pointe contre un côté compte aussi comme un coin. Essaie.
teach-table = Commence sur la table, contre Jaune. Fais-y glisser la pièce.
teach-face = Pose la pièce suivante face contre face avec la tienne.
teach-gap = Déplace-la pour que chaque cube repose sur quelque chose.
teach-standing = Bascule la pièce pour la mettre debout.
teach-next-fit = Fais défiler les façons de la poser ici, jusqu’aux pointillés.
teach-view = Tourne la vue et construis derrière le mur.
teach-height = Le nombre dit jusqu’où monte ta pièce. Construis jusqu’en haut : 4.
teach-cover = Seul ce qui se voit d’en haut compte. Couvre Jaune !
taught-start = La première pièce couvre un coin du plateau.
taught-corner = Chaque nouvelle pièce touche ta couleur par un coin.
taught-edge = Tes pièces ne se touchent jamais par un côté.
taught-others = Tu peux toucher les autres couleurs n’importe où.
taught-twist = Tu peux tourner et retourner toutes les pièces.
taught-fit = Un appui oriente la pièce. Appuie encore pour changer de sens.
taught-draw = Dessine la forme d’une pièce, et elle vient toute seule.
taught-block = Jaune est bloqué et ne joue plus. Ça peut t’arriver aussi.
taught-count = Personne ne peut jouer. Celui qui a posé le plus de carrés gagne.
taught-rings = Dans Trigon, on commence sur les anneaux, pas dans les coins.
taught-tip = Une pointe peut toucher ta couleur n’importe où. Le reste ne change pas.
taught-table = Ta première pièce va sur la table, contre une autre s’il y en a une.
taught-face = Chaque nouvelle pièce touche ta couleur par une face.
taught-gap = Pas de vide, et rien ne sort du modèle.
taught-standing = Tu peux tourner et basculer toutes les pièces.
taught-next-fit = Ce bouton montre chaque façon de poser la pièce à un endroit.
taught-view = Tourne la vue avec les boutons, ou en glissant le doigt.
taught-height = Un cube tout en haut du modèle reçoit un anneau. Personne ne peut le couvrir.
taught-cover = Chacun de tes cubes vu d’en haut vaut +1, et chaque pièce restante −1.
puzzles = Défis
puzzle-of-today = Défi du jour
puzzle-number = Défi { $number }
no-streak = Relève un défi chaque jour
solved-today = Réussi aujourd’hui
solved-yesterday = Réussi hier. Vise deux jours de suite !
days-in-a-row =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
keep-streak =
    { $days ->
        [one] { $days } jour de suite. Continue !
       *[other] { $days } jours de suite. Continue !
    }
all-puzzles = Tous les défis
the-path = Le chemin
summit = Les plus forts
back-to-path = Vers le chemin
who-is-learning = Qui apprend ?
step-done = terminé
step-skipped = passé
stars-in-all = Étoiles : { $count }
offer-progress = Quelqu’un a appris ici en invité. C’était toi, { $name } ?
take-progress = Oui, je le garde
leave-progress = Non
progress = Progrès
characters-beaten = Adversaires battus
level-over-time = Évolution du niveau
no-level-yet = Les parties contre l’ordinateur et les défis tracent une courbe ici.
streak-length = Jours de suite avec le défi du jour : { $count }
best-games = Meilleures parties
idea-corners = Pièces que tu as posées coin contre coin : { $count }.
idea-big = Tu as joué la plus grande taille à { $count } de tes cinq premiers coups.
idea-centre = Tu as atteint le centre avec ta pièce numéro { $number }.
idea-free-corners = Ton record de coins libres en même temps : { $count }.
idea-block = Coins que tu as pris à tes adversaires : { $count }.
idea-slip = Passages à travers un mur : { $count }.
idea-single-saved = Tu as gardé le petit carré jusqu’au bout.
idea-single-used = Tu as gardé le petit carré jusqu’au coup { $number }.
idea-ending = Carrés posés en tes trois derniers coups : { $count }.
idea-cubes = Tes cubes visibles d’en haut : { $count }.
idea-unused = L’astuce de ce chapitre n’a pas servi cette fois. Guette-la à la prochaine partie !
solved-of =
    { $solved ->
        [one] { $solved } réussi sur { $count }
       *[other] { $solved } réussis sur { $count }
    }
easy = Facile
medium = Moyen
hard = Difficile
next-puzzle = Défi suivant
puzzle-rating = Ton niveau aux défis
puzzles-failed = Impossible de charger les défis. Vérifie la connexion, puis réessaie.
puzzle-theme-star = Atteins l’étoile
puzzle-theme-block = Bloque
puzzle-theme-slip = Faufile-toi
puzzle-theme-order = Le bon ordre
puzzle-theme-corner = Garde un coin
puzzle-theme-bonus = Bonus
puzzle-theme-quiet = Coup tranquille
puzzle-theme-ending = Gagne la finale
right-move = C’est ça !
chapter-corners = Coin contre coin
chapter-big-first = Les grandes d’abord
chapter-centre = Cap sur le centre
chapter-keep-corners = Garde des coins libres
chapter-block = Bloque
chapter-slip-through = Faufile-toi
chapter-single-square = Garde le petit carré
chapter-ending = Gagne la finale
goal-star = Couvre l’étoile.
goal-stars = Couvre toutes les étoiles.
goal-reach = Atteins l’étoile avec le moins de pièces possible.
goal-slip = Traverse le mur et couvre l’étoile.
goal-all = Pose toutes tes pièces.
goal-bonus = Pose toutes tes pièces, la plus petite en dernier.
goal-keep = Garde de la place pour ta prochaine pièce, quoi que joue l’adversaire.
goal-block = Empêche l’adversaire d’atteindre l’étoile.
goal-win = Termine avec le plus de points.
your-colours = Tu joues { $paints }.
piece-limit = Pièces permises : { $count }.
pieces-needed = Pièces nécessaires : { $count }.
best-lead = Meilleure avance possible : { $points }.
stars-at = Étoiles : { $cells }.
marked-piece = Pièce marquée : { $piece }.
ring-at = Cercle : { $cell }.
stars-earned = Étoiles : { $count } sur 3
hint-piece = Essaie la pièce marquée.
hint-corner = Pose-la de façon à couvrir le cercle.
hint-move = Pose-la dans les pointillés.
hint-went-back = Revenons un peu en arrière.
missed-star = Tu ne peux plus couvrir cette étoile.
no-room-left = Il n’y a plus de place pour ça.
single-too-early = Garde la plus petite pièce pour la fin.
star-taken = L’adversaire a atteint l’étoile.
not-ahead = Ça ne suffit pas pour gagner.
can-use-fewer = C’est possible avec moins de pièces.
can-win-by-more = Tu peux gagner plus largement.
try-without-hints = Sans indice, tu gagnes trois étoiles.
refuted = Après cette réponse, tu ne peux plus gagner.
puzzle-solved = Réussi !
solved-with-help = Refais-le un autre jour sans indice pour qu’il compte comme réussi.

## The rules page

rules = Règles
aim = Pose le plus de pièces possible sur le plateau, et ne laisse pas de place aux autres.
allowed = Permis
not-allowed = Interdit
what-you-need = Matériel
need-original = Un plateau de 20 × 20 cases et quatre couleurs. Chaque couleur a 21 pièces d’un à cinq carrés, soit 89 carrés en tout.
need-duo = Un plateau de 14 × 14 cases et deux couleurs. Chaque couleur a 21 pièces d’un à cinq carrés, soit 89 carrés en tout.
need-trigon = Un hexagone de 486 triangles et quatre couleurs. Chaque couleur a 22 pièces d’un à six triangles, soit 110 triangles en tout.
need-junior = Un plateau de 14 × 14 cases. À deux, chaque couleur a 12 formes simples en double, soit 88 carrés en tout. En partie courte, à trois ou à quatre, elle a une pièce de chaque forme.
need-to-go = Un plateau de 14 × 14 cases et quatre couleurs. Chaque couleur a 12 pièces, soit 44 carrés en tout.
ours-junior = La partie courte, avec une pièce de chaque forme, et Junior à trois ou à quatre sont des créations de Hjørne. La boîte est pour deux joueurs, avec les pièces en double.
ours-to-go = Ce plateau et ces pièces sont une création de Hjørne, pensée pour le téléphone.
set-up = Mise en place
start-in-corner = Choisissez vos couleurs et décidez qui commence. Ta première pièce doit couvrir un coin libre du plateau.
start-on-ring = Choisissez vos couleurs et décidez qui commence. Ta première pièce doit couvrir un départ libre, marqué d’un anneau.
two-rules = Les deux règles
rule-corner = Chaque nouvelle pièce doit toucher ta couleur par un coin.
rule-edge = Elle ne doit jamais toucher ta couleur par un côté.
corner-to-corner = Coin contre coin
edge-to-edge = Côté contre côté
not-touching = Sans contact
others-may-touch = Contact libre avec les autres couleurs
tip-against-side = Une pointe contre un côté compte comme un coin
turns = Tour de jeu
turns-text = On joue dans le sens des aiguilles d’une montre, une pièce par tour. Tu peux tourner et retourner ta pièce, mais une fois posée, elle reste en place. Si tu peux poser, tu dois le faire. Sinon, tu passes. La partie se termine quand personne ne peut poser.
scoring = Décompte
scoring-squares = Chaque carré posé vaut un point.
scoring-triangles = Chaque triangle posé vaut un point.
scoring-bonus = Poser toutes tes pièces rapporte +15, et encore +5 si tu finis par la plus petite. Le plus haut score gagne. À score égal, on est ex æquo.
scoring-box = La boîte compte plutôt ce qui reste en moins, avec les mêmes bonus. Le classement est le même, et le résultat montre les deux.
scoring-simple = Avec le score simple, il n’y a pas de bonus, et le résultat montre aussi ce qui reste.
scoring-junior = Qui a le plus de points gagne. À points égaux, on est ex æquo. Le résultat montre aussi ce qui reste.
example-left = Il reste ces deux-là :
example-last = Toutes posées, celle-ci en dernier :
player-counts = À deux, trois ou quatre
for-one = En solo, tu joues les quatre couleurs et tu essaies de poser toutes les pièces.
for-two = À deux, chacun prend deux couleurs et additionne leurs scores. Chaque couleur a son propre tour, et ses propres coins d’où repartir.
for-two-junior = À deux, chacun prend une couleur.
for-three = À trois, chacun prend une couleur, et vous jouez à tour de rôle la quatrième, qui ne compte pour personne. Ou bien l’un prend deux couleurs et marque leur moyenne ; cette moyenne est une règle propre à Hjørne.
for-three-trigon = À trois, chacun prend une couleur, sur un plateau plus petit.
for-four = À quatre, chacun prend une couleur. En deux équipes, ceux qui se font face additionnent leurs scores.
solid-aim = Vous construisez ensemble. À la fin, ta couleur doit se voir le plus possible d’en haut.
need-solid = Une couleur chacun, pour deux à quatre joueurs. Chaque couleur a 11 pièces de deux à quatre cubes. Elles se tournent dans tous les sens, mais ne s’inversent pas comme dans un miroir : les deux vis sont des pièces différentes.
solid-differs = Cette édition suit les règles de la boîte et diffère des autres : les pièces se touchent par les faces et non par les coins, et un joueur bloqué est hors jeu pour de bon.
solid-start = Choisissez un modèle dans lequel construire. Sa taille dépend du nombre de joueurs. La première pièce va n’importe où sur la table. La première pièce de chaque autre couleur doit être sur la table et toucher par une face une pièce déjà posée.
solid-rules = Les trois règles
face-to-face = Face contre face
over-gap = Au-dessus d’un vide
outside-plan = Hors du modèle
solid-turns = On joue dans le sens des aiguilles d’une montre, une pièce par tour. Si tu peux poser, tu dois le faire. Sinon, tu es hors jeu, même si de la place se crée plus tard. La partie se termine quand tout le monde est hors jeu.
solid-scoring = Regarde bien d’en haut. Chaque cube de ta couleur que tu vois vaut +1, et chaque pièce qui te reste en main −1. Le plus haut score gagne. À score égal, on est ex æquo.
solid-example = 7 vus d’en haut, et il reste ces deux-là :
solid-controls = Choisis une pièce et montre une colonne dans l’une des deux vues : la pièce descend jusqu’à ce qu’elle repose. Les boutons la tournent, la basculent et font défiler les façons de la poser là. Glisse le doigt pour tourner la construction. Vu d’en haut, un nombre dit jusqu’où monterait la pièce, et un anneau marque une colonne pleine.
solid-keys = Les flèches et Entrée servent à choisir, déplacer et poser. R tourne, F bascule, N fait défiler les façons de poser et V tourne la vue.
controls = Commandes
by-touch = Au doigt
by-touch-text = Glisse une pièce sur le plateau, appuie sur elle puis sur un coin, ou dessine sa forme sur le plateau. Tourne-la et retourne-la avec les boutons, puis pose-la avec la coche.
by-mouse = Souris
by-mouse-text = Clique sur une pièce, puis clique encore pour la poser. La molette la tourne, et un clic droit la retourne.
by-keyboard = Clavier
by-keyboard-text = Les flèches et Entrée servent à choisir, déplacer et poser. R tourne, F retourne, N trouve l’endroit possible suivant, Échap range la pièce et Ctrl+Z annule.
questions = Questions fréquentes
how-many = À combien peut-on jouer ?
how-many-answer = De deux à quatre, et Duo se joue à deux. Un ordinateur peut prendre n’importe quelle place. L’Original, Trigon et To Go se jouent aussi en solo.
two-or-three = Comment jouer à deux ou à trois ?
two-or-three-answer = Dans l’Original et To Go, à deux, chacun prend deux couleurs. À trois, chacun en prend une, et la quatrième se joue à tour de rôle. Dans Duo et en 3D, chacun a une couleur.
who-wins = Qui gagne ?
who-wins-answer = Celui qui a le plus de points quand personne ne peut poser : tout ce que tu poses compte, et le score standard donne un bonus si tu poses tout, sauf dans Junior. En 3D, celui qui a le plus de cubes vus d’en haut, moins ses pièces restantes.
what-age = À partir de quel âge ?
what-age-answer = Dès sept ans. Pas besoin de savoir lire, et Junior a des pièces plus simples pour les plus jeunes.
which-differ = Qu’est-ce qui distingue les éditions ?
which-differ-answer = L’Original, c’est le grand plateau. Duo est un court duel qui part du milieu. Trigon a des triangles. Junior a moins de pièces, et plus simples. To Go tient sur un téléphone. En 3D, on construit en hauteur, face contre face.
credit = Bernard Tavitian a créé Blokus, sorti en 2000. Stefan Kögl a créé le jeu en 3D, sous le nom de Rumis. Blokus est une marque de Mattel. Hjørne est un projet indépendant, qui n’est ni réalisé ni approuvé par Mattel.

## Standings and ladders

standings = Classement
period = Période
today = Aujourd’hui
this-weekend = Ce week-end
last-weekend = Week-end dernier
last-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
all-time = Tout
no-standings = Pas encore de partie terminée ici.
standings-hint = Appuie sur un nom pour voir les face-à-face : victoires, égalités et défaites contre ce joueur. Une partie arrêtée avant que la moitié des pièces soient posées ne compte pour personne.
who = Joueur
games = Parties
won = Vict.
against = Contre { $name }
ladders-of = Échelons : { $name }
gold-star-hint = Tu gagnes une étoile d’or en finissant devant un ordinateur dans une partie entière, sans aide.
silver-star-hint = Tu gagnes une étoile d’argent en y arrivant avec de l’aide : indice, coup annulé, coach, moteur du plateau d’analyse, avance, ordinateur comme partenaire ou à ta place, ou bien une personne ou un niveau plus faible qui joue pour ton adversaire.
ladder-details = Détails
wins-of =
    { $wins ->
        [one] { $wins } victoire sur { $games }
       *[other] { $wins } victoires sur { $games }
    }
best-score = record { $score }
best-with-colours = record à { $count } couleurs { $score }
beaten-by = Battu, meilleur écart { $margin }
not-beaten = Pas battu
try-level = Affronter { $level }
level-moved = Le niveau est passé de { $first } à { $now }
other-editions = Pas encore jouées

## Stored games, installing and updating

my-games = Mes parties
no-games = Pas encore de partie. Toutes celles que tu lances sont gardées ici.
move-number = Coup { $number }
show-more = Voir plus
search = Rechercher
search-hint = Nom, édition ou date
anyone = Tout le monde
any-edition = Toute édition
state = État
any-state = Tous les états
in-progress = En cours
finished = Terminée
games-found = Parties trouvées : { $count }
show-all = Tout voir
delete = Supprimer
games-deleted =
    { $count ->
        [1] La partie est supprimée.
       *[other] { $count } parties sont supprimées.
    }
only-undo = Il n’y a plus de place dans la corbeille : seul « Annuler » permet de revenir en arrière.
recently-deleted = Corbeille
recently-deleted-count = Corbeille ({ $count })
deleted-hint = Une partie supprimée est gardée { $days } jours, sauf si la place vient à manquer.
games-evicted = Le stockage est plein. Parties retirées de la corbeille plus tôt que prévu : { $count }.
days-left = Jours restants : { $days }
bring-back = Récupérer
brought-back = La partie est de retour dans « Mes parties ».
damaged = Cette partie est illisible
damaged-is-kept = Elle est gardée telle quelle.
download-raw = La télécharger
open-beginning = Ouvrir jusqu’au coup { $moves }
open-setup = La recommencer
not-saved = Non enregistré : le stockage de ce navigateur est plein ou bloqué.
not-saved-briefly = Non enregistré : stockage plein.
hide-warning = Masquer l’avertissement
save-as-file = Enregistrer dans un fichier
save-and-clear-out = Tout enregistrer, retirer { $count } des anciennes parties
save-and-clear-out-up-to = Tout enregistrer, retirer jusqu’à { $count } des anciennes parties
clear-out-hint = Les plus anciennes parties terminées sont retirées. Leurs résultats comptent toujours dans le classement.
is-file-saved = Le fichier est-il enregistré ?
look-for-file = Cherche d’abord ce fichier sur ton appareil. Une fois les anciennes parties retirées, leurs coups n’existeront plus que là.
save-again = Réenregistrer le fichier
file-is-saved = J’ai le fichier : retirer les parties
cleared-out = Toutes les parties sont dans le fichier : garde-le bien. Anciennes parties terminées retirées : { $count }.
nothing-to-clear-out = Toutes les parties sont dans le fichier. Il n’y avait aucune ancienne partie terminée à retirer.
kept-both = Cette partie a aussi changé dans un autre onglet. Les deux versions sont dans « Mes parties ».
restored-counts = Parties ajoutées : { $added }. Déjà là : { $known }.
restored-damaged = Illisibles, mais gardées : { $count }.
restored-results = Résultats de parties retirées ajoutés : { $count }.
damaged-results = Résultats illisibles : { $count }.
undo-import = Annuler l’import
import-undone = L’import est annulé.
no-room-for = Faute de place, restées dans le fichier seulement : { $count }.
backup-is-cut = Il manque la fin du fichier.
loading = Chargement…
ready-offline = Prêt à jouer hors ligne
update-ready = Une nouvelle version est prête.
update = Mettre à jour
update-loses-title = Tout n’est pas enregistré
update-loses = La mise à jour recharge la page, et ce qui n’est pas enregistré sera perdu. Enregistre-le d’abord dans un fichier, ou fais de la place en supprimant des parties.
update-anyway = Mettre à jour quand même
install = Installer
install-title = Mettre Hjørne sur l’écran d’accueil
install-share = Appuie sur « Partager » dans le navigateur. Si tu ne vois pas ce bouton, appuie d’abord sur •••.
install-add = Fais défiler, puis choisis « Sur l’écran d’accueil ».
install-why = Le navigateur peut oublier un site, et ses parties, après une semaine sans visite. Il n’oublie pas une appli installée.
install-awake = Avant iOS 18.4, l’appli installée ne peut pas garder l’écran allumé pendant une partie.
install-carry = L’appli installée a son propre stockage. Pour emporter tes parties, enregistre-les ici dans un fichier, puis ouvre-le dans l’appli, sous « Mes parties ».

## Files, links and pictures

games-as-file = Tout enregistrer dans un fichier
games-from-file = Ouvrir un fichier
file-hint = Le fichier contient toutes tes parties, les personnes et les réglages, comme sauvegarde ou pour un autre appareil. Tu peux aussi ouvrir, déposer ou coller une feuille de partie .blksgf.
paste-link = Coller un lien
paste-hint = Colle le lien d’une partie, le texte d’une feuille de partie .blksgf, ou des coups de Duo comme 55t6/99t4.
link-or-record = Lien ou feuille de partie
open = Ouvrir
share = Partager
share-game = Partager la partie
link = Lien de la partie
send-link = Envoyer le lien
copy-link = Copier le lien
link-hint = Le lien contient toute la partie. Envoies-en un après chaque coup pour jouer avec quelqu’un, ou scanne le code pour continuer sur un autre appareil.
link-copied = Le lien est copié.
link-not-copied = Le navigateur n’a pas copié le lien. Copie-le depuis le champ ci-dessous.
qr-code = QR code du lien
record-file = Feuille de partie (.blksgf)
picture-file = Image ({ $kind })
after-move = Après le coup { $number }
game-added = La partie est ajoutée à « Mes parties ».
moved-on = Ta copie de la partie a reçu les nouveaux coups.
move-replaced = Le dernier coup a été repris, et un autre a été joué. Ta copie a le nouveau.
game-known = Tu as déjà cette partie, avec tous ces coups.
branched = Cette partie diffère de ta copie. Les deux versions sont dans « Mes parties ».
version-number = Version { $number }
game-annotated = Ta copie de la partie a reçu des variantes ou des notes.
link-has-main-line = Un lien ne contient que la ligne principale, sans les variantes, les commentaires ni le bilan. Une feuille de partie contient aussi les variantes et les commentaires.
without-variations = Les variantes qui commencent avant la position composée sont laissées de côté.
unshown-variations = Certaines variantes ne peuvent pas être affichées, mais restent dans la feuille de partie.
without-early-moves = Les coups joués avant la position composée ne sont pas affichés.
games-refused = Non ajoutées : { $count }. Partie { $number } : { $why }
games-left = Encore dans le fichier : { $count }.
add-more = En ajouter { $count } de plus
refused = Rien n’a été ouvert, et rien n’a changé. { $why }
one-file = Ouvre un seul fichier à la fois.
is-empty = C’est vide.
no-game = Il n’y a là ni feuille de partie, ni lien, ni sauvegarde.
garbled = Le texte est abîmé, ou ce n’est pas une partie de Hjørne.
cut-short = Il manque la fin.
save-too-large = C’est trop gros. Une partie enregistrée est limitée à { $most } Ko.
record-too-large = C’est trop gros. Une feuille de partie est limitée à { $most } Mo.
backup-too-large = C’est trop gros. Une sauvegarde est limitée à { $most } Mo.
too-many-preset-changes = La position composée compte plus de { $most } changements.
unknown-charset = Le jeu de caractères « { $name } » est inconnu. Enregistre la feuille de partie en UTF-8, avec CA[UTF-8].
wrong-charset = Le texte n’est pas du { $name } valide. Enregistre le fichier en UTF-8 dans un éditeur de texte. S’il contient CA[…], remplace-le par CA[UTF-8].
too-deep = Les variantes s’imbriquent sur plus de { $levels } niveaux.
newer = Cela vient d’une version plus récente. Mets Hjørne à jour pour l’ouvrir.
link-cut-short = Le lien a été coupé. Copie-le en entier, ou demande la partie sous forme de fichier.
link-changed = Le lien a été modifié ou coupé en route. Redemande-le.
nameless = La feuille de partie ne dit pas de quel jeu il s’agit.
unknown-game = Hjørne n’a ni édition ni modèle du nom de « { $name } ».
player-count =
    { $count ->
        [one] L’édition { $edition } ne se joue pas à { $count } joueur.
       *[other] L’édition { $edition } ne se joue pas à { $count } joueurs.
    }
unreadable-move = Le coup { $number } est illisible.
illegal-move = Le coup { $number }, joué par { $paint }, enfreint une règle : { $rule }
unreadable-code = Le coup { $number }, « { $code } », n’est pas un coup en quatre caractères.
illegal-code = Le coup { $number }, « { $code } », enfreint une règle : { $rule }
illegal-preset = Une pièce mise en place pour { $paint } enfreint une règle : { $rule }

## The study board

study = Analyser
study-board = Plateau d’analyse
study-name = Nom de l’analyse
study-of =
    { $count ->
        [one] Analyse de { $count } coup
       *[other] Analyse de { $count } coups
    }
pieces = Pièces
moves = Coups
move-of = Coup { $number } sur { $count }
move-in-variation = Variante, coup { $number }
before-first-move = Le début
named = { $name } : { $what }
move-called = { $paint }, { $piece }, en { $cells }
first-move = Au début
previous-move = Coup précédent
next-move = Coup suivant
last-move = À la fin
previous-variation = Variante précédente
next-variation = Variante suivante
autoplay = Faire défiler les coups
play-on = Jouer à partir d’ici
place-to-vary = Pose une pièce pour commencer une variante.
more-moves = Autres coups : { $count }
comment = Commentaire
promote = Promouvoir la variante
delete-line = Supprimer ce coup et les suivants
undelete-line = Annuler la suppression
move-numbers = Numéros des coups sur les pièces
mark-brilliant = Très bon coup
mark-good = Bon coup
mark-interesting = Coup intéressant
mark-doubtful = Coup douteux
mark-bad = Mauvais coup
mark-blunder = Très mauvais coup
too-large-to-keep = Cet arbre dépasse { $most } Ko : c’est trop pour « Mes parties ». Tu peux le parcourir, mais pas le compléter.
too-large-to-change = Ce changement n’a pas été fait : une partie enregistrée est limitée à { $most } Ko.
openings = Ouvertures
show-book = Afficher le livre d’ouvertures
book-hint = Les coups avec un nombre viennent du livre d’ouvertures.
out-of-book = Cette position n’est pas dans le livre d’ouvertures.
no-book = Il n’y a pas de livre d’ouvertures pour cette façon de jouer.
book-failed = Impossible de charger le livre d’ouvertures. Vérifie la connexion, puis réessaie.
whose-games = Les parties de qui
games-from-here = Parties depuis ici : { $count }.
won-drawn-lost = Victoires : { $won }, égalités : { $drawn }, défaites : { $lost }.
no-own-games = Les parties que tu termines apparaîtront ici, avec leurs coups et leurs résultats.
engine = Moteur
best-moves = Meilleurs coups
who-gets-what = Qui aura quoi
owners-hint = Une pastille montre qui aura sans doute la case. Plus elle est grande, plus c’est sûr.
counts-as-help = La partie n’est pas finie : cela compte comme une aide.
margins-hint-ahead = Chaque nombre prévoit l’écart final, en points, entre { $name } et le meilleur adversaire. Appuie sur un coup pour le jouer.
margins-hint-alone = Chaque nombre prévoit ce qui manquera pour tout poser. Appuie sur un coup pour le jouer.
positions-searched = Positions examinées : { $count }
has-stopped-thinking = Le moteur s’est arrêté après une minute.
think-on = Relancer
waits-for-review = Le moteur attend la fin du bilan.
no-moves-left = Aucune couleur ne peut poser de pièce.
solved-win = Résolu : avec un jeu parfait, victoire de { $points } pour { $name }.
solved-draw = Résolu : avec un jeu parfait, il y a égalité.
solved-alone = Résolu : avec un jeu parfait, le score est de { $score }.
set-up-position = Composer une position
set-up-from-here = Composer à partir d’ici
set-up-hint = Appuie sur une couleur pour voir ses pièces. Appuie sur une pièce du plateau pour la retirer.
piece-is-beneath = Une autre pièce repose sur celle-ci.
finish-position = Position
clear-board = Vider le plateau
remove-piece = Retirer : { $piece }
on-turn = Au trait
turn-passes = { $paint } ne peut pas poser, donc { $next } commence.
cannot-place = { $paint } ne peut poser aucune pièce.
study-it = Analyser cette position
play-it-out = Jouer la suite
opponents-level = Niveau de l’ordinateur
game-for = { $edition } à { $count } : { $form }
practice = Entraînement
practise-mistakes = Revoir mes erreurs
my-mistakes-due = Revoir mes erreurs ({ $count })
mistakes-of-due = Revoir les erreurs : { $name } ({ $count })
nothing-to-practise = Fais le bilan d’une partie, et ses erreurs reviendront ici sous forme de défis.
position-of = Position { $number } sur { $count }
find-best = Trouve le meilleur coup pour { $paint }. La pièce vide a été jouée.
checking-move = Vérification du coup…
try-lost = Ce coup perd environ { $points }. Essaie encore.
is-the-best = C’est le meilleur coup.
is-as-good = C’est à un point près le meilleur coup.
answer-is = Le coup en pointillés est meilleur : { $cells }.
show-answer = Voir la solution
move-cost = Le coup { $number } a coûté environ { $points } à { $name }.
practised = Trouvés au premier essai : { $solved } sur { $count }.
misses-come-back = Les positions ratées reviendront un autre jour dans « Apprendre ».

## The review

review = Bilan
stop-review = Arrêter
resume-review = Continuer le bilan
chart-of-leads = La prévision après chaque coup : l’écart final, en points, avec le meilleur adversaire.
chart-of-solitaire = La prévision après chaque coup : ce qui manquera à la fin pour tout poser.
costliest = Les coups les plus coûteux
no-costly-moves = Le bilan n’a trouvé aucun coup vraiment coûteux.
count-of-points =
    { $count ->
        [0.5] { $count } point
        [one] { $count } point
       *[other] { $count } points
    }
next-move-cost = Le coup suivant semble coûter environ { $points } à { $name }. Celui en pointillés paraît meilleur : { $cells }.
reason-bonus = Il garde une chance de poser toutes les pièces et d’avoir le bonus.
reason-single = Il garde une chance de finir par la plus petite pièce, pour le bonus en plus.
reason-piece = Il laisse une place à la pièce rayée, qui sinon ne rentrera plus jamais.
reason-last-place = Il sauve la pièce rayée. Sinon, { $name } peut répondre en « ! », et elle ne rentrera plus.
reason-no-move = Il laisse la place au coup rayé. Sinon, { $name } n’a plus de coup.
reason-shut-out = Il ne laisse aucun coup à { $name }. Sinon, le coup rayé reste possible.
reason-piece-block = Il ne laisse à { $name } aucune place pour la pièce rayée.
reason-bigger = Il pose une plus grande pièce, sans céder de terrain.
reason-centre = Il va plus près du centre rayé.
reason-corner = Il prend le coin marqué « ! ». Sinon, { $name } peut répondre de là et entrer dans la zone rayée.
reason-break-in = Il empêche la réponse marquée « ! », qui fait entrer { $name } dans la zone rayée.
reason-cut-off = Il garde un accès à la zone rayée. Sinon, { $name } peut répondre en « ! » et barrer la route.
reason-area = Il met la zone rayée à portée en deux coups.
reason-keep-out = Il tient { $name } hors de la zone rayée pendant au moins deux coups.
reason-area-later = Si { $name } répond en « ! », la zone rayée reste à portée en deux coups.
reason-keep-out-later = Si { $name } répond en « ! », la zone rayée lui reste fermée encore deux coups.
reason-first = Il met { $name } à un coup de la zone rayée, et tous les adversaires plus loin.
reason-urgent = Il prend les cases rayées avant { $name }. Le coup joué pouvait attendre.
reason-covered = Il empêche la réponse marquée « ! », par laquelle { $name } recouvre ce qui est rayé.
reason-safe-cubes = Il laisse plus de cubes au sommet que personne ne peut couvrir aussitôt. Les rayures les montrent.
reason-covers = Il couvre plus de cubes adverses. Les rayures montrent où.
reason-room = Il laisse moins de place à { $name } : l’espace rayé est alors hors de portée.
next-move-shines = Le coup suivant, avec l’étoile, est le meilleur moment pour { $name } : environ { $points } de mieux que le coup évident.
best-moment = Meilleur moment : coup { $number }
accuracy = Précision { $percent } %
looks-even = Prévision : une partie équilibrée.
look-level = Prévision : { $names } en tête, presque à égalité.
looks-ahead = Prévision : { $name } en tête d’environ { $points }.
won-by = Victoire de { $points } pour { $name }.
was-drawn = La partie a fini à égalité.
shared-first-place = { $names } ont fini en tête ex æquo.
start-review = Faire le bilan
review-hint = Le bilan note chaque coup, et ajoute une meilleure variante là où un coup a perdu des points.
nothing-to-review = Il n’y a aucun coup à examiner.
chart-of-two = Le graphique prévoit après chaque coup qui finira en tête, et de combien de points.
mean-loss = Perte moyenne { $points }
grade-best = Meilleur coup
grade-good = Bon coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
inaccuracies =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
count-of-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
graded = Coup { $number } : { $grade }.
