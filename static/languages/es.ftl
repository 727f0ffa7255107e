### Español
###
### piece = pieza, square = cuadrado (of a piece) and casilla (of the board), corner = esquina, edge = lado, face = cara,
### board = tablero, ring = aro, start = salida, plan = molde, dashes = silueta (punteada), room = espacio, spot = lugar,
### move = jugada, turn = turno, game = partida, place = colocar, fit = encajar, pass = pasar, seat = asiento, side = bando,
### turn = girar, flip = voltear, tip over = volcar, edition = edición, computer = máquina, score = puntuación,
### hint = pista, tip = consejo, aids = apoyos, help = ayuda, coach = entrenador, head start = ventaja,
### standings = clasificación, ladder = escalera, record = registro, variation = variante, review = revisión,
### engine = motor, puzzle = reto, link = enlace, file = archivo, delete = borrar, remove = quitar

## The language, and what shows before the game has started

language-name = Español
intl-locale = es
boot-loading = Cargando…
boot-failed = No se pudo cargar el juego. Comprueba la conexión e inténtalo de nuevo.
boot-crashed = Algo salió mal. Las partidas guardadas están a salvo.
boot-old = Este navegador es demasiado antiguo para el juego. Hace falta Safari 16.4, Chrome 97 o Firefox 102, con WebAssembly activado.
boot-reload = Recargar

## Names

blue = azul
yellow = amarillo
red = rojo
green = verde
purple = morado
orange = naranja
fox = Zorro
owl = Búho
frog = Rana
cat = Gato
bear = Oso
rabbit = Conejo
penguin = Pingüino
pig = Cerdito
qualified = { $name } ({ $detail })
left-screw = Tornillo izquierdo
right-screw = Tornillo derecho
piece-of-squares =
    { $size ->
        [1] 1 cuadrado
       *[other] Forma de { $letter }, { $size } cuadrados
    }
piece-of-triangles =
    { $size ->
        [1] 1 triángulo
       *[other] Forma de { $letter }, { $size } triángulos
    }
piece-of-cubes = Forma de { $letter }, { $size } cubos
sentence-pair = { $first } { $second }
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Esquina con esquina, nunca lado con lado
new-game = Nueva partida
start-game = Empezar a jugar
play = Jugar
play-again = Jugar otra vez
go-on = Continuar
unfinished-is-kept = Tu partida sin terminar se guarda en Mis partidas.
which-edition = Edición
other-games = Otros juegos
for-the-youngest = Para los más pequeños
players = Jugadores
player-range = { $fewest }–{ $most } jugadores
count-of-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Modalidad
more-choices = Más
play-together = Juntos
against-computer = Contra la máquina
learn = Aprender
which-level = Nivel
lineup = Asientos
add-computer = Añadir una máquina
take-out = Sacar de la partida
tap-a-face = Toca la cara de cada jugador.
no-room = Pueden jugar cuatro. Toca a uno para hacer sitio.
sitting-out = { $edition } es para { $count }. En espera: { $names }.
with-friend = Con un amigo a distancia
friend-hint = { $names }: en otro dispositivo. Envías un enlace tras cada jugada.
seat-of = Dónde se sienta el jugador { $number }
which-picture = Dibujo
no-picture = Sin dibujo
which-colour = Color
colour-number = Color { $number }
who-begins = Quién empieza
begins = Empieza { $name }
draw-lots = Sortear
kind-of-score = Puntuación
standard-score = Normal
standard-score-hint = Puntos por lo que colocas, y los puntos extra.
simple-score = Sencilla
simple-score-hint = Puntos por lo que colocas, sin puntos extra.
around-table = Alrededor de la mesa
around-table-hint = Para una tableta sobre la mesa: cada jugador ve sus piezas de frente.
free-start = Salida libre
free-start-hint = Vale cualquier salida libre. Si no, cada color tiene la suya.
own-starts = Salidas fijas
bottom-edge = Lado de abajo
left-edge = Lado izquierdo
top-edge = Lado de arriba
right-edge = Lado derecho
colour-each = Un color cada uno
colour-each-hint = Cada uno juega por su cuenta.
teams = Dos equipos
teams-hint = Los jugadores 1 y 3 contra el 2 y el 4.
shared-colour = Un color común
shared-colour-hint = El cuarto color se juega por turnos. No cuenta para nadie.
one-takes-two = Uno lleva dos
one-takes-two-hint = El jugador 1 lleva dos colores y cuenta el promedio.
two-colours-each = Dos colores cada uno
two-colours-each-hint = Cada uno lleva dos colores y los suma.
solitaire = Solitario
solitaire-hint = Llevas los cuatro colores. ¿Podrás colocar todas las piezas?
short-game = Partida corta
short-game-hint = Una pieza de cada forma.
doubles = Piezas dobles
doubles-hint = Dos piezas de cada forma, como en la caja.
which-plan = Molde
tower = Torre
corner = Esquina
steps = Gradas
pyramid = Pirámide
plan-hint = Se construye dentro de esta forma. Puntúa lo que se ve desde arriba.
menu = Menú
first-screen = Inicio
settings = Ajustes
close = Cerrar
done = Listo
back = Atrás
end-game = Terminar ya la partida
language = Idioma
language-missing = No se pudo cargar ese idioma. Inténtalo de nuevo cuando haya conexión.
browsers-language = El del navegador
theme = Aspecto
automatic = Auto
light = Claro
dark = Oscuro
symbols = Un símbolo en cada color
aids = Apoyos
junior-aids = Apoyos en Junior
anchors = Marcar dónde puedo construir
dimming = Atenuar las piezas que no encajan
fitting = Un toque gira y encaja la pieza
coordinates = Coordenadas
tempo = Ritmo de las máquinas
slow = Lento
usual = Normal
quick = Rápido
snapping = Ajustar a lugares válidos

## People

people = Personas
who-plays = ¿Quién juega?
everyone = Todos ({ $count })
guest = Invitado
new-person = Nueva persona
no-people = Añade a quienes juegan aquí. Cada persona tendrá su dibujo, su color, sus apoyos y un puesto en la clasificación.
people-hint = Toca a una persona para cambiar su nombre, su aspecto o sus apoyos, unirla con otra o quitarla.
name = Nombre
names-hint = Basta con un dibujo. Si sois varios, separa los nombres con comas.
favourite-colour = Color favorito
aids-of = Apoyos para { $name }
change-person = Editar a esta persona
save = Guardar
remove = Quitar
merge = Unir
have-met = { $one } y { $other } han jugado en la misma partida, así que quizá sean dos personas.
merge-anyway = Unir de todos modos
team = Equipo { $number }
merge-hint = ¿Quién es la misma persona que { $name }? Se quedará con todas las partidas.
merge-with = Unir con { $name }
name-is-taken = Ya hay alguien que se llama { $name }.
roster-is-full = Caben { $most } personas. Quita a alguien, une a dos o juega como invitado.
was-removed = Se quitó a { $name }. Sus partidas se conservan.
was-merged = Las partidas de { $gone } ahora son de { $kept }.
people-left-out = Caben { $most } personas. Nombres que quedan fuera: { $count }. Sus partidas se conservan.
roster-is-damaged = La lista de personas estaba dañada. Se guardó aparte y se reparó con los nombres de las partidas.
file-roster-is-damaged = La lista de personas del archivo está dañada. Los nombres se toman de sus partidas.
file-roster-is-too-large = La lista de personas del archivo supera el límite de { $most } MB. Los nombres se toman de sus partidas.
is-same-person = ¿Es la misma persona?
on-this-device = En este dispositivo
in-link-or-file = En el enlace o archivo
same-person = Sí, la misma
someone-else = No, es otra
all-the-same = Sí a todos: { $names }
people-added = Personas nuevas: { $names }.
people-recognised = Las mismas personas que aquí: { $names }.
people-renamed = Nombres nuevos: { $names }.
people-merged = Personas unidas: { $names }.
people-edited = Cambios de imagen, color o apoyos: { $names }.
seat-called = Asiento { $number }: { $name }
seat-number = Asiento { $number }

## Computer players

sprout = Brote
learner = Aprendiz
buddy = Colega
trickster = Pícaro
expert = Experto
master = Maestro
legend = Leyenda
match-me = A mi nivel
starts-gently = La máquina empieza con calma, en el nivel { $level } de 7, y se adapta a los resultados de cada partida.
matches-you = La máquina juega en el nivel { $level } de 7, según tus partidas hasta ahora.
matches-person = La máquina juega en el nivel { $level } de 7, a la medida de { $name }.
plays-next-as = En la próxima partida, la máquina será { $level }.
network-missing = A la máquina le falta un archivo. Revisa la conexión.
network-damaged = Un archivo está dañado. Conéctate para bajarlo de nuevo.
engine-loading = La máquina aún está cargando un archivo que necesita.
robot = Máquina
person = Persona
who-is = Quién es el jugador { $number }
take-over-hint = Quien toma un puesto se queda con su resultado, marcado como jugado con ayuda.
thinking = Pensando…
paused = En pausa
pause = Pausa
finish-at-once = Terminar ya
only-computers = Ya solo pueden jugar las máquinas.
is-decided = Los puntos ya no cambian. Solo puede jugar el color común.
try-while-waiting = Puedes probar tus piezas mientras esperas.
not-yet = Espera tu turno.
hint = Pista
computer-failed = La máquina no responde.
try-again = Reintentar

## Head starts, time, series, and playing by link

head-start = Ventaja
head-start-of = Ventaja para { $name }
head-start-hint = En puntos, de 0 a { $most }.
head-start-limit = La ventaja es un número entero de puntos, de 0 a { $most }.
would-have-evened = Una ventaja habría igualado las últimas partidas: { $shares }.
use-head-start = Usarla
time = Tiempo
no-time = Sin límite
hourglass = Reloj de arena
clock = Reloj
hourglass-hint = Vuelve a empezar en cada jugada. Si se acaba, solo recibes un aviso.
clock-hint = El bando que se queda sin tiempo ya no coloca más piezas.
time-for-turn = Por turno
time-for-side = Por bando
increment = Extra por jugada
seconds = { $count } s
time-stands = El tiempo está detenido.
time-is-up = Se acabó la arena. ¿Colocas una pieza?
has-timed-out = Se acabó el tiempo de { $names }.
series = Serie
open-series = Sin fin
best-of-three = Al mejor de 3
best-of-five = Al mejor de 5
start-each = Cada uno empieza una
leads = { $name } va ganando { $score }
partners-lead = { $names } van ganando { $score }
share-lead = { $names } comparten el primer puesto, { $score }
is-level = Empate { $score }
takes-series = La serie es para { $name }, { $score }
share-series = { $names } comparten la serie, { $score }
series-ends-level = La serie termina en empate, { $score }
new-series = Nueva serie
game-of = Partida { $number } de { $length }
game-number = Partida { $number } seguida
after-games = { $standing } tras la partida { $games } de { $length }
stands-in = Juega { $level }
by-link = Por enlace
by-link-hint = En otro dispositivo. Envías un enlace tras cada jugada.
plays-by-link = Juega por enlace
waiting-for = Esperando a { $name }.
send-to = Enviar a { $name }
copy-for = Copiar enlace para { $name }
maybe-by-link = ¿Juegas con alguien por enlace?
invites-you = { $name } te invita a jugar
invitation-move = En tu turno, coloca una pieza.
invitation-send = Luego envía un enlace de vuelta, en un mensaje.
invitation-open = Abre el enlace que recibas y sigue jugando.
choose-seat = Elige tu asiento
who-is-here = ¿Quién juega aquí?
who-is-here-hint = Los demás juegan en sus propios dispositivos, y las jugadas se envían por enlace.
all-are-here = Compartimos este dispositivo
move-is-copied = Enlace copiado. Pégalo en un mensaje.

## Playing. The line of news is narrow on a phone, so keep its sentences short

board = Tablero
hand = Tus piezas
scores = Puntuaciones
turn-left = Girar a la izquierda
turn-right = Girar a la derecha
flip = Voltear
tip = Volcar
next-here = Siguiente manera de encajar aquí
view-left = Girar la vista a la izquierda
view-right = Girar la vista a la derecha
confirm = Colocar la pieza
undo = Deshacer
redo = Rehacer
more-pieces = Más piezas
nudge-pad = Botones de flecha
up = Arriba
down = Abajo
left = Izquierda
right = Derecha
next-spot = Siguiente lugar donde encaja
previous-spot = Lugar anterior donde encaja
copies =
    { $count ->
        [one] { $piece }, queda { $count }
       *[other] { $piece }, quedan { $count }
    }
without-room = { $piece }, no encaja en ningún lugar
your-turn = Te toca
your-turn-with = Te toca con el { $paint }
your-turn-shared = Te toca el { $paint } común
shared = Común
out = terminó
pick-piece = Elige una pieza y arrástrala al tablero.
pick-or-draw = Elige una pieza o dibújala en el tablero.
pick-first-piece = Elige una pieza y ponla sobre un aro.
pick-piece-for-own-ring = Elige una pieza y ponla sobre el aro de tu color.
show-where = Señala en el tablero dónde va.
it-fits = ¡Encaja! Pulsa ✓ para colocarla.
it-fits-click = ¡Encaja! Haz clic para colocarla.
fit-number = { $number } de { $count }
it-fits-in-ways = ¡Encaja! Tócala para ver otra manera.
it-fits-in-ways-click = ¡Encaja! Colócala con un clic o prueba otra manera.
next-way = Otra manera de encajar aquí
no-such-shape = No hay piezas con esa forma. Pasa por todas sus casillas.
not-in-hand = No tienes esa pieza.
whole-board = Ver todo el tablero
back-to-own = Volver a tus piezas
pick-first = Primero elige una pieza.
fits-nowhere = Ahora no encaja en ningún lugar.
lot-fell-on = Por sorteo, empieza { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
has-no-room = ¡{ $name } colocó { $pieces }! Ya no le queda espacio.
have-no-room = ¡{ $names } colocaron { $pieces } en total! Ya no les queda espacio.
has-no-start = Esta vez { $name } no tiene espacio para empezar.
has-placed-all = ¡{ $name } colocó todas sus piezas!
shared-is-done = El color común ha terminado.
took-back = Se deshizo la jugada de { $name }.
resumed = La partida continúa.
refused-turn = No es el turno de este color.
refused-piece = No tienes esa pieza, o se sale del tablero.
refused-occupied = Ahí ya hay otra pieza.
refused-start = Tu primera pieza debe cubrir un aro.
refused-own-start = Tu primera pieza debe cubrir el aro de tu color.
refused-edge = Nunca lado con lado con tu color.
refused-corner = Debe tocar tu color esquina con esquina.
refused-outside = Ningún cubo puede salirse del molde.
refused-gap = No puede haber huecos bajo un cubo.
refused-solid-start = Tu primera pieza debe apoyarse en la mesa, junto a otra.
refused-face = La pieza debe tocar tu color cara con cara.
pieces-left = Piezas restantes
pieces-of = Piezas: { $name }
together = En total: { $score }

## The coach, hints and tips

coach = Entrenador
coach-for = Entrenador para el jugador { $number }
take-advice = Probar la jugada del entrenador
corners-only = Solo esquina con esquina.
bigger-fits = Cabe una más grande. Juega primero las grandes.
get-nearer = Puedes acercarte más al centro.
keep-more-corners = Puedes tener más esquinas para seguir.
close-more-corners = Puedes cerrarles más esquinas.
show-more-cubes = Tu color puede verse más desde arriba.
cover-more-cubes = Puedes cubrirles más cubos.
keep-more-footholds = Puedes tener más lugares donde construir.
take-more-footholds = Puedes dejarles menos lugares donde construir.
hint-plain = ¿Qué tal esta? Pulsa ✓ para colocarla.
hint-centre = ¿Qué tal esta? Va hacia el centro.
hint-covers = ¿Qué tal esta? Cubre cubos rivales.
hint-blocks = ¿Qué tal esta? Les deja menos esquinas.
hint-crowds = ¿Qué tal esta? Les deja menos lugares donde construir.
hint-big = ¿Qué tal esta? No cabe otra más grande.
hint-opens = ¿Qué tal esta? Te da más esquinas.
hint-spreads = ¿Qué tal esta? Te da más lugares donde construir.
reach = Ver el espacio de cada color
reach-hint = El sombreado indica quién puede llegar primero; los puntos, quién puede llegar pronto.
sounds = Sonidos y vibración
read-aloud = Leer en voz alta
read-aloud-hint = Una voz dice los nombres y qué hay que hacer.
no-voice = Este dispositivo no tiene voz para este idioma, así que no se lee nada.
what-to-play = ¿A qué quieres jugar?
beginners-tips = Errores de principiante y consejos
mistake-edge = Piezas propias lado con lado
mistake-big = Dejar las grandes para el final
mistake-home = Construir solo cerca de la salida
mistake-hidden = Construir donde no se verá
mistake-block = Olvidar que te pueden bloquear
big-first = Juega pronto las piezas grandes y guarda las más pequeñas para el final.
head-for-centre = Ve hacia el centro.
build-on-top = Construye donde tu color se vea desde arriba y cubre el de los demás.
keep-corners = Mantén varias esquinas abiertas y cierra las de los demás.
keep-footholds = Guárdate varios lugares donde construir y ocupa los de los demás.
worse = Peor
better = Mejor
big-left = Al final, estas casi nunca caben
small-left = Estas caben en huecos pequeños
at-home = Es fácil que te encierren
at-centre = Espacio por todas partes
one-corner = Una sola esquina para seguir
many-corners = Demasiadas para cerrarlas
about-coach = El entrenador avisa de estos errores durante la partida. Actívalo en el asiento de un jugador, o en Jugadores, dentro del menú.

## The end of a game

wins =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
draw = ¡Empate!
solved = ¡Todas colocadas!
game-over = Fin de la partida
ended-early = Terminada antes de tiempo
well-played = ¡Todos jugaron muy bien!
final-scores = Puntuación final
counting = Contando…
skip-counting = Saltar el recuento
placed-of = { $placed } de { $all } colocados
box-score-of = Según la caja: { $score }
simple-score-of = Puntuación sencilla: { $score }
box-score-rule = La caja cuenta −1 por cada uno que sobra.
simple-score-rule = La puntuación sencilla dice cuántos sobran.
squares-left =
    { $count ->
        [one] Queda { $count } cuadrado
       *[other] Quedan { $count } cuadrados
    }
triangles-left =
    { $count ->
        [one] Queda { $count } triángulo
       *[other] Quedan { $count } triángulos
    }
count-of-pieces-left =
    { $count ->
        [one] Queda { $count } pieza
       *[other] Quedan { $count } piezas
    }
seen-from-above = Vistos desde arriba
all-placed = Todas colocadas
smallest-last = La más pequeña al final
mean-of-two = Con dos colores cuenta el promedio.
counts-for-nobody = El { $paint } es común y no cuenta para nadie.
rematch = Revancha
send-result-hint = Envía el resultado para que todos vean cómo acabó.
counts-for-none = Se colocó menos de la mitad de las piezas, así que la partida no cuenta para nadie.
played-on-not-counted = Esta partida se continuó a partir de otra, así que no cuenta para la clasificación.
set-up-not-counted = Esta partida empezó en una posición preparada, así que no cuenta para la clasificación.
first-without-head-start = Primer puesto sin la ventaja: { $names }.
ran-out-of-time = Se acabó el tiempo de { $names }.
with-help = Con ayuda
not-counted = Fuera de la clasificación
praise-personal-best = ¡Récord personal!
praise-five-squares = ¡Todas las piezas de cinco colocadas!
praise-six-triangles = ¡Todas las piezas de seis colocadas!
praise-four-cubes = ¡Todas las piezas de cuatro colocadas!
praise-most-pieces = ¡Más piezas que nadie!
praise-crossed = ¡De lado a lado del tablero!
praise-highest = ¡En lo más alto de la construcción!
praise-last-piece = ¡Colocó la última pieza de la partida!
praise-big-start = ¡Empezó con tres piezas grandes!
praise-met-everyone = ¡Se encontró con todos los colores!
praise-middle = ¡Llegó al mismo centro!
praise-pieces = ¡Colocó { $pieces }!
praise-took-part = ¡Gracias por jugar!
gold-star-against = Estrella de oro contra { $level }
silver-star-against = Estrella de plata contra { $level }
first-win = ¡{ $name } venció a { $level } por primera vez!
first-win-without-help = ¡{ $name } venció a { $level } sin ayuda por primera vez!
next-level = Ahora espera { $level }.
top-of-ladder = ¡Es lo más alto de la escalera!

## What only a screen reader says

piece-in-hand = La pieza elegida
fits-at = Encaja en { $cells }.
does-not-fit-at = No encaja en { $cells }.
placed-at = { $what }, en { $cells }.
on-the-board = En el tablero
has-not-begun = { $paint } no ha empezado.
covers = { $paint } cubre { $cells }.
can-go-on-from = Puede seguir desde { $cells }.
next-legal = Siguiente colocación válida
previous-legal = Colocación válida anterior
move-up = Mover la pieza hacia arriba
move-right = Mover la pieza a la derecha
move-down = Mover la pieza hacia abajo
move-left = Mover la pieza a la izquierda

## Lessons and puzzles

learn-to-play = Aprende a jugar
learn-basics = Aprende a jugar en dos minutos
learn-edition = Aprende a jugar a { $edition }
learn-differences = Aprende qué cambia en { $edition }
step-of = Paso { $number } de { $count }
skip-step = Saltar este paso
start-again = Volver a empezar
next = Siguiente
play-a-game = Jugar una partida
correct = Bien
incorrect = Mal
tap-until-in-dashes = Tócala otra vez, hasta que quede en la silueta.
try-the-dashes = Eso también vale. Ahora prueba en la silueta.
teach-start = Arrastra la pieza a la esquina para empezar.
teach-corner = Pon otra pieza, esquina con esquina con la tuya.
teach-edge = Nunca lado con lado. Haz que solo se toquen las esquinas.
teach-others = Puedes tocar otros colores. Ponla junto al amarillo.
teach-twist = Voltea y gira la pieza hasta que encaje en la silueta.
teach-fit = Más rápido: elige la pieza y toca el lugar donde va.
teach-draw = O dibuja su forma, de un solo trazo por la silueta.
teach-block = Al amarillo solo le queda una esquina. ¡Cúbrela!
teach-count = Coloca la última pieza que encaja.
teach-rings = Empieza en un aro libre. Cada pieza gira de seis maneras.
teach-tip = Punta con lado también vale como esquina. Pruébalo.
teach-table = Empieza en la mesa, junto al amarillo. Arrastra la pieza allí.
teach-face = Pon otra pieza, cara con cara con la tuya.
teach-gap = Muévela para que todos los cubos se apoyen en algo.
teach-standing = Vuelca la pieza hasta que quede de pie.
teach-next-fit = Prueba cómo encaja aquí hasta que quede en la silueta.
teach-view = Gira la vista y construye detrás del muro.
teach-height = El número es la altura que alcanza tu pieza. Llega al tope: 4.
teach-cover = Solo cuenta lo que se ve desde arriba. ¡Cubre el amarillo!
taught-start = La primera pieza cubre una esquina del tablero.
taught-corner = Cada pieza nueva toca una tuya por una esquina.
taught-edge = Tus piezas nunca se tocan por un lado.
taught-others = Puedes tocar otros colores por donde quieras.
taught-twist = Todas las piezas se pueden girar y voltear.
taught-fit = Un toque gira y encaja la pieza. Otro toque prueba otra manera.
taught-draw = Dibuja una pieza y aparecerá sola.
taught-block = El amarillo está bloqueado y ya no juega más. Te puede pasar a ti.
taught-count = Nadie puede jugar. Cada cuadrado colocado es un punto: gana quien tenga más.
taught-rings = En Trigon se empieza en los aros, no en las esquinas.
taught-tip = Una punta puede tocar tu color donde sea. Lo demás no cambia.
taught-table = Tu primera pieza se apoya en la mesa, junto a otra si la hay.
taught-face = Cada pieza nueva toca una tuya por una cara.
taught-gap = Sin huecos, y nada fuera del cristal.
taught-standing = Todas las piezas se pueden girar y volcar.
taught-next-fit = Ese botón muestra cada manera de encajar en un lugar.
taught-view = La vista gira con los botones o deslizando el dedo.
taught-height = Un cubo en el tope del cristal lleva un aro. Nadie puede cubrirlo.
taught-cover = Cada cubo tuyo visto desde arriba vale +1; cada pieza que sobra, −1.
puzzles = Retos
puzzle-of-today = Reto de hoy
puzzle-number = Reto { $number }
no-streak = Resuelve uno al día y mantén la racha
solved-today = Resuelto hoy
solved-yesterday = Resuelto ayer. ¡Que sean dos seguidos!
days-in-a-row = { $days } días seguidos
keep-streak = { $days } días seguidos. ¡Sigue así!
all-puzzles = Todos los retos
the-path = El camino
summit = Los más fuertes
back-to-path = Al camino
who-is-learning = ¿Quién aprende?
step-done = hecho
step-skipped = saltado
stars-in-all = Estrellas: { $count }
offer-progress = Alguien ha aprendido aquí como invitado. ¿Fuiste tú, { $name }?
take-progress = Sí, me lo quedo
leave-progress = No
progress = Progreso
characters-beaten = Rivales vencidos
level-over-time = Evolución del nivel
no-level-yet = Las partidas contra la máquina y los retos dibujan aquí una línea.
streak-length = Días seguidos con el reto del día: { $count }
best-games = Mejores partidas
idea-corners = Piezas que pusiste esquina con esquina: { $count }.
idea-big = Jugaste el tamaño más grande en { $count } de tus cinco primeras jugadas.
idea-centre = Llegaste al centro con tu pieza número { $number }.
idea-free-corners = Tu récord de esquinas libres a la vez: { $count }.
idea-block = Esquinas que quitaste a tus rivales: { $count }.
idea-slip = Veces que te colaste por un muro: { $count }.
idea-single-saved = Guardaste el cuadrito hasta el final.
idea-single-used = Guardaste el cuadrito hasta la jugada { $number }.
idea-ending = Cuadros que pusiste en tus tres últimas jugadas: { $count }.
idea-cubes = Tus cubos que se ven desde arriba: { $count }.
idea-unused = El truco de este capítulo no apareció esta vez. ¡Búscalo en la próxima partida!
solved-of = { $solved } de { $count } resueltos
easy = Fácil
medium = Medio
hard = Difícil
next-puzzle = Siguiente reto
puzzle-rating = Tu nivel en los retos
puzzles-failed = No se han podido cargar los retos. Comprueba la conexión y vuelve a intentarlo.
puzzle-theme-star = Llega a la estrella
puzzle-theme-block = Bloquea
puzzle-theme-slip = Cuélate
puzzle-theme-order = El orden correcto
puzzle-theme-corner = Guarda una esquina
puzzle-theme-bonus = Bonificación
puzzle-theme-quiet = Jugada tranquila
puzzle-theme-ending = Gana el final
right-move = ¡Eso es!
chapter-corners = Esquina con esquina
chapter-big-first = Primero las grandes
chapter-centre = Hacia el centro
chapter-keep-corners = Deja esquinas libres
chapter-block = Bloquea
chapter-slip-through = Cuélate
chapter-single-square = Guarda el cuadradito
chapter-ending = Gana el final
goal-star = Cubre la estrella.
goal-stars = Cubre todas las estrellas.
goal-reach = Llega a la estrella con las menos piezas posibles.
goal-slip = Cuélate por el muro y cubre la estrella.
goal-all = Coloca todas tus piezas.
goal-bonus = Coloca todas tus piezas, y la más pequeña al final.
goal-keep = Deja sitio para tu próxima pieza, haga lo que haga el rival.
goal-block = No dejes que el rival llegue a la estrella.
goal-win = Termina con más puntos que nadie.
your-colours = Llevas { $paints }.
piece-limit = Piezas que puedes usar: { $count }.
pieces-needed = Piezas necesarias: { $count }.
best-lead = Mayor ventaja posible: { $points }.
stars-at = Estrellas: { $cells }.
marked-piece = Pieza marcada: { $piece }.
ring-at = Círculo: { $cell }.
stars-earned = Estrellas: { $count } de 3
hint-piece = Prueba con la pieza marcada.
hint-corner = Colócala de modo que cubra el círculo.
hint-move = Colócala en la silueta.
hint-went-back = Volvamos un poco atrás.
missed-star = Ya no puedes cubrir esa estrella.
no-room-left = Ya no queda sitio para esto.
single-too-early = Guarda la pieza más pequeña para el final.
star-taken = El rival ha llegado a la estrella.
not-ahead = No basta para ganar.
can-use-fewer = Se puede con menos piezas.
can-win-by-more = Puedes ganar por más.
try-without-hints = Sin pistas ganas tres estrellas.
refuted = Tras esta respuesta, ya no puedes ganar.
puzzle-solved = ¡Resuelto!
solved-with-help = Hazlo otro día sin pistas para que cuente como resuelto.

## The rules page

rules = Reglas
aim = Coloca en el tablero todas las piezas que puedas y deja a los demás sin espacio.
allowed = Permitido
not-allowed = No permitido
what-you-need = Qué hace falta
need-original = Un tablero de 20 × 20 casillas y cuatro colores. Cada color tiene 21 piezas de uno a cinco cuadrados: 89 cuadrados en total.
need-duo = Un tablero de 14 × 14 casillas y dos colores. Cada color tiene 21 piezas de uno a cinco cuadrados: 89 cuadrados en total.
need-trigon = Un hexágono de 486 triángulos y cuatro colores. Cada color tiene 22 piezas de uno a seis triángulos: 110 triángulos en total.
need-junior = Un tablero de 14 × 14 casillas. Con dos jugadores, cada color tiene 12 formas sencillas y dos piezas de cada una: 88 cuadrados en total. En la partida corta, y con tres o cuatro jugadores, tiene una de cada.
need-to-go = Un tablero de 14 × 14 casillas y cuatro colores. Cada color tiene 12 piezas: 44 cuadrados en total.
ours-junior = La partida corta, con una pieza de cada forma, y Junior para tres y cuatro son diseños propios de Hjørne. El juego de la caja es para dos, con dos piezas de cada forma.
ours-to-go = Este tablero y estas piezas son un diseño propio de Hjørne, pensado para el teléfono.
set-up = Preparación
start-in-corner = Se eligen los colores y se acuerda quién empieza. Tu primera pieza debe cubrir una esquina libre del tablero.
start-on-ring = Se eligen los colores y se acuerda quién empieza. Tu primera pieza debe cubrir una salida libre, marcada con un aro.
two-rules = Las dos reglas
rule-corner = Cada pieza nueva debe tocar tu color por una esquina.
rule-edge = Nunca debe tocar tu color por un lado.
corner-to-corner = Esquina con esquina
edge-to-edge = Lado con lado
not-touching = Sin tocarse
others-may-touch = Puedes tocar otros colores donde sea
tip-against-side = Una punta contra un lado cuenta como esquina
turns = Turnos
turns-text = Se juega en el sentido de las agujas del reloj, una pieza por turno. Puedes girarla y voltearla, pero una vez colocada ya no se mueve. Si puedes colocar una pieza, debes hacerlo. Si no puedes, pasas. La partida termina cuando nadie puede colocar más.
scoring = Puntuación
scoring-squares = Cada cuadrado colocado es un punto.
scoring-triangles = Cada triángulo colocado es un punto.
scoring-bonus = Colocar todas las piezas da +15, y +5 más si la última fue la más pequeña. Gana la puntuación más alta, y quienes empatan comparten el puesto.
scoring-box = La caja, en cambio, resta lo que sobra, con los mismos puntos extra. El orden es el mismo, y el resultado muestra las dos cuentas.
scoring-simple = Con la puntuación sencilla no hay puntos extra, y el resultado muestra también cuánto sobra.
scoring-junior = Gana quien tenga más puntos, y quienes empatan comparten el puesto. El resultado muestra también cuánto sobra.
example-left = Sobran estas dos:
example-last = Todas colocadas, y esta al final:
player-counts = Dos, tres o cuatro jugadores
for-one = En solitario, llevas los cuatro colores e intentas colocar todas las piezas.
for-two = Con dos jugadores, cada uno lleva dos colores y suma sus puntos. Cada color tiene su propio turno y sus propias esquinas para seguir.
for-two-junior = Con dos jugadores, cada uno lleva un color.
for-three = Con tres jugadores, cada uno lleva un color y se turnan para jugar el cuarto, que no cuenta para nadie. O bien uno lleva dos colores y recibe su promedio; ese promedio es una regla propia de Hjørne.
for-three-trigon = Con tres jugadores, cada uno lleva un color, en un tablero más pequeño.
for-four = Con cuatro jugadores, cada uno lleva un color. En dos equipos, suman sus puntos los que están frente a frente.
solid-aim = Construye con los demás e intenta que al final tu color sea el que más se vea desde arriba.
need-solid = Un color cada uno, para dos a cuatro jugadores. Cada color tiene 11 piezas de dos a cuatro cubos. Las piezas se pueden girar en cualquier dirección, pero no reflejar como en un espejo: los dos tornillos son piezas distintas.
solid-differs = Esta edición sigue las reglas de la caja y es distinta de las demás: las piezas se tocan por las caras y no por las esquinas, y quien está bloqueado queda fuera hasta el final.
solid-start = Elige un molde para construir dentro. Su tamaño depende de cuántos jueguen. La primera pieza va en cualquier lugar de la mesa. La primera de cada uno de los otros colores debe apoyarse en la mesa y tocar por una cara una pieza ya colocada.
solid-rules = Las tres reglas
face-to-face = Cara con cara
over-gap = Sobre un hueco
outside-plan = Fuera del molde
solid-turns = Se juega en el sentido de las agujas del reloj, una pieza por turno. Si puedes colocar una pieza, debes hacerlo. Si no puedes, quedas fuera, aunque después haya espacio. La partida termina cuando todos están fuera.
solid-scoring = Mira justo desde arriba. Cada cubo de tu color que veas vale +1, y cada pieza que te sobre, −1. Gana la puntuación más alta, y quienes empatan comparten el puesto.
solid-example = Se ven 7 desde arriba y sobran estas dos:
solid-controls = Elige una pieza y señala una columna en cualquiera de las dos vistas: caerá hasta apoyarse. Los botones la giran, la vuelcan y recorren sus maneras de encajar ahí. Desliza el dedo para girar la construcción. Desde arriba, un número indica la altura que alcanzaría la pieza, y un aro marca las columnas llenas.
solid-keys = Las flechas y Enter eligen, mueven y colocan. R gira, F vuelca, N recorre las maneras de encajar y V gira la vista.
controls = Controles
by-touch = Pantalla táctil
by-touch-text = Arrastra una pieza al tablero, tócala y luego toca una esquina, o dibuja su forma en el tablero. Gírala y voltéala con los botones, y pulsa ✓ para colocarla.
by-mouse = Ratón
by-mouse-text = Haz clic en una pieza, y otro clic para colocarla. La rueda la gira y el clic derecho la voltea.
by-keyboard = Teclado
by-keyboard-text = Las flechas y Enter eligen, mueven y colocan. R gira, F voltea, N busca el siguiente lugar donde encaja, Esc devuelve la pieza y Ctrl+Z deshace.
questions = Preguntas frecuentes
how-many = ¿Cuántos pueden jugar?
how-many-answer = De dos a cuatro, y Duo es para dos. En cualquier asiento puede jugar una máquina. Original, Trigon y To Go también se pueden jugar en solitario.
two-or-three = ¿Cómo se juega entre dos o tres?
two-or-three-answer = En Original y To Go, si son dos, cada uno lleva dos colores. Si son tres, llevan uno cada uno y se turnan con el cuarto. En Duo y 3D, cada jugador tiene un color.
who-wins = ¿Quién gana?
who-wins-answer = Quien tenga más puntos cuando nadie pueda colocar más: todo lo que colocas cuenta, y la puntuación normal da puntos extra por colocarlo todo, salvo en Junior. En 3D, quien tenga más cubos a la vista desde arriba, restando las piezas que sobran.
what-age = ¿A partir de qué edad?
what-age-answer = A partir de los siete años. No hace falta saber leer, y Junior tiene piezas más sencillas para los más pequeños.
which-differ = ¿En qué se diferencian las ediciones?
which-differ-answer = Original tiene el tablero grande. Duo es un duelo corto desde el centro. Trigon tiene triángulos. Junior tiene menos piezas, y más sencillas. To Go cabe en un teléfono. En 3D se construye hacia arriba, cara con cara.
credit = Bernard Tavitian creó Blokus, que salió en 2000. Stefan Kögl creó el juego en 3D, con el nombre de Rumis. Blokus es una marca de Mattel. Hjørne es un proyecto independiente, que Mattel no ha creado ni respalda.

## Standings and ladders

standings = Clasificación
period = Periodo
today = Hoy
this-weekend = Este fin de semana
last-weekend = Fin de semana pasado
last-days = { $count } días
all-time = Siempre
no-standings = Aquí aún no hay partidas terminadas.
standings-hint = Toca un nombre para ver las partidas ganadas, empatadas y perdidas contra ese jugador. Una partida abandonada antes de colocar la mitad de las piezas no cuenta para nadie.
who = Jugador
games = Partidas
won = Gan.
against = Contra { $name }
ladders-of = Escaleras: { $name }
gold-star-hint = Ganas una estrella de oro al quedar por delante de una máquina en una partida completa, sin ayuda.
silver-star-hint = Ganas una estrella de plata si lo logras con ayuda: una pista, deshacer, el entrenador, el motor del tablero de estudio, ventaja, una máquina como pareja o en tu sitio, o una persona o un nivel más flojo que juegue por tu rival.
ladder-details = Detalles
wins-of = Ganadas: { $wins } de { $games }
best-score = récord: { $score }
best-with-colours = récord con { $count } colores: { $score }
beaten-by = Vencido; mejor margen: { $margin }
not-beaten = Sin vencer
try-level = Retar a { $level }
level-moved = El nivel ha pasado de { $first } a { $now }
other-editions = Aún sin jugar

## Stored games, installing and updating

my-games = Mis partidas
no-games = Aún no hay partidas. Aquí se guardan todas las que empieces.
move-number = Jugada { $number }
show-more = Ver más
search = Buscar
search-hint = Nombre, edición o fecha
anyone = Cualquiera
any-edition = Edición: todas
state = Estado
any-state = Cualquier estado
in-progress = En curso
finished = Acabadas
games-found = Partidas encontradas: { $count }
show-all = Ver todas
delete = Borrar
games-deleted =
    { $count ->
        [1] Se borró la partida.
       *[other] Se borraron { $count } partidas.
    }
only-undo = No hay espacio en la Papelera, así que solo puedes volver atrás con Deshacer.
recently-deleted = Papelera
recently-deleted-count = Papelera ({ $count })
deleted-hint = Una partida borrada se conserva { $days } días, salvo que haga falta su espacio.
games-evicted = El almacenamiento está lleno. Partidas quitadas de la Papelera antes de tiempo: { $count }.
days-left = Días restantes: { $days }
bring-back = Recuperar
brought-back = La partida vuelve a estar en Mis partidas.
damaged = No se puede leer esta partida
damaged-is-kept = Se conserva tal como está.
download-raw = Descargarla
open-beginning = Abrir hasta la jugada { $moves }
open-setup = Empezarla de nuevo
not-saved = Sin guardar: el almacenamiento de este navegador está lleno o bloqueado.
not-saved-briefly = Sin guardar: no hay espacio.
hide-warning = Ocultar el aviso
save-as-file = Guardar como archivo
save-and-clear-out = Guardar todo y borrar { $count } de las partidas antiguas
save-and-clear-out-up-to = Guardar todo y borrar hasta { $count } de las partidas antiguas
clear-out-hint = Se borran las partidas terminadas más antiguas. Sus resultados siguen contando en la clasificación.
is-file-saved = ¿Se guardó el archivo?
look-for-file = Busca primero este archivo en tu dispositivo. Cuando se borren las partidas antiguas, sus jugadas solo estarán ahí.
save-again = Guardar el archivo otra vez
file-is-saved = Tengo el archivo: borrar partidas
cleared-out = Todas las partidas están en el archivo, así que consérvalo. Partidas terminadas antiguas que se borraron: { $count }.
nothing-to-clear-out = Todas las partidas están en el archivo. No había partidas terminadas antiguas que borrar.
kept-both = Esta partida también cambió en otra pestaña. Las dos versiones están en Mis partidas.
restored-counts = Partidas añadidas: { $added }. Ya guardadas: { $known }.
restored-damaged = Ilegibles, pero conservadas: { $count }.
restored-results = Resultados de partidas borradas añadidos: { $count }.
damaged-results = Resultados que no se pueden leer: { $count }.
undo-import = Deshacer importación
import-undone = Se deshizo la importación.
no-room-for =
    { $count ->
        [one] No hay espacio para { $count }. Solo está en el archivo.
       *[other] No hay espacio para { $count }. Solo están en el archivo.
    }
backup-is-cut = Falta el final del archivo.
loading = Cargando…
ready-offline = Listo para jugar sin conexión
update-ready = Hay una nueva versión.
update = Actualizar
update-loses-title = Hay algo sin guardar
update-loses = Al actualizar se recarga la página y se pierde lo que no esté guardado. Guárdalo antes como archivo, o borra partidas para hacer espacio.
update-anyway = Actualizar de todos modos
install = Instalar
install-title = Pon Hjørne en la pantalla de inicio
install-share = Toca Compartir en el navegador. Si no ves el botón, toca primero •••.
install-add = Baja y elige «Añadir a pantalla de inicio» o «Agregar a Inicio».
install-why = El navegador puede olvidar un sitio, y sus partidas, tras una semana sin visitarlo. Con la app instalada, eso no pasa.
install-awake = Antes de iOS 18.4, la app instalada no puede mantener la pantalla encendida durante una partida.
install-carry = La app instalada tiene su propio almacenamiento. Para llevarte tus partidas, guárdalas aquí como archivo y ábrelo allí, en Mis partidas.

## Files, links and pictures

games-as-file = Guardar todo como archivo
games-from-file = Abrir un archivo
file-hint = El archivo contiene todas tus partidas, personas y ajustes, como copia de seguridad o para otro dispositivo. También puedes abrir, arrastrar o pegar un registro .blksgf.
paste-link = Pegar un enlace
paste-hint = Pega el enlace de una partida, el texto de un registro .blksgf o jugadas de Duo como 55t6/99t4.
link-or-record = Enlace o registro
open = Abrir
share = Compartir
share-game = Compartir la partida
link = Enlace a la partida
send-link = Enviar enlace
copy-link = Copiar enlace
link-hint = El enlace contiene toda la partida. Envía uno tras cada jugada para jugar con alguien, o escanea el código para seguir en otro dispositivo.
link-copied = Enlace copiado.
link-not-copied = El navegador no pudo copiar el enlace. Cópialo del campo de abajo.
qr-code = Código QR del enlace
record-file = Registro (.blksgf)
picture-file = Imagen ({ $kind })
after-move = Tras la jugada { $number }
game-added = La partida se añadió a Mis partidas.
moved-on = Tu copia de la partida ha avanzado.
move-replaced = Se deshizo la última jugada y se hizo otra. Tu copia tiene la nueva.
game-known = Ya tienes esta partida, con todas estas jugadas.
branched = Esta partida es distinta de tu copia. Las dos versiones están en Mis partidas.
version-number = Versión { $number }
game-annotated = Tu copia de la partida tiene nuevas variantes o notas.
link-has-main-line = Un enlace solo contiene la línea principal, sin variantes, comentarios ni revisión. Un registro sí incluye las variantes y los comentarios.
without-variations = Se omiten las variantes que empiezan antes de la posición preparada.
unshown-variations = Algunas variantes no se pueden mostrar, pero se conservan en el registro.
without-early-moves = No se muestran las jugadas anteriores a la posición preparada.
games-refused = Sin añadir: { $count }. Partida { $number }: { $why }
games-left = Pendientes en el archivo: { $count }.
add-more = Añadir { $count } más
refused = No se abrió, y nada ha cambiado. { $why }
one-file = Abre los archivos de uno en uno.
is-empty = Está vacío.
no-game = No contiene ningún registro de partida, enlace ni copia de seguridad.
garbled = El texto está dañado o no es una partida de Hjørne.
cut-short = Falta el final.
save-too-large = Es demasiado grande. Una partida guardada puede ocupar hasta { $most } KB.
record-too-large = Es demasiado grande. Un registro puede ocupar hasta { $most } MB.
backup-too-large = Es demasiado grande. Una copia de seguridad puede ocupar hasta { $most } MB.
too-many-preset-changes = Su posición preparada tiene más de { $most } cambios.
unknown-charset = No se reconoce su codificación, «{ $name }». Guarda el registro como UTF-8, con CA[UTF-8].
wrong-charset = El texto no es { $name } válido. Guarda el archivo como UTF-8 con un editor de texto. Si contiene CA[…], cámbialo por CA[UTF-8].
too-deep = Sus variantes tienen más de { $levels } niveles de profundidad.
newer = Viene de una versión más reciente. Actualiza Hjørne para abrirlo.
link-cut-short = El enlace está cortado. Cópialo entero o pide la partida como archivo.
link-changed = El enlace cambió o se cortó por el camino. Pídelo de nuevo.
nameless = El registro no dice de qué juego es.
unknown-game = Hjørne no tiene ninguna edición ni molde que se llame «{ $name }».
player-count =
    { $count ->
        [one] { $edition } no tiene partidas para { $count } jugador.
       *[other] { $edition } no tiene partidas para { $count } jugadores.
    }
unreadable-move = No se puede leer la jugada { $number }.
illegal-move = Jugada { $number }, del { $paint }, no válida: { $rule }
unreadable-code = La jugada { $number }, «{ $code }», no es una jugada de cuatro caracteres.
illegal-code = Jugada { $number }, «{ $code }», no válida: { $rule }
illegal-preset = Una pieza del { $paint } en la posición preparada no es válida: { $rule }

## The study board

study = Estudiar
study-board = Tablero de estudio
study-name = Nombre del estudio
study-of =
    { $count ->
        [one] Estudio de { $count } jugada
       *[other] Estudio de { $count } jugadas
    }
pieces = Piezas
moves = Jugadas
move-of = Jugada { $number } de { $count }
move-in-variation = Variante, jugada { $number }
before-first-move = Inicio
named = { $name }: { $what }
move-called = { $paint }, { $piece }, en { $cells }
first-move = Ir al inicio
previous-move = Jugada anterior
next-move = Jugada siguiente
last-move = Ir al final
previous-variation = Variante anterior
next-variation = Variante siguiente
autoplay = Reproducir las jugadas
play-on = Jugar desde aquí
place-to-vary = Coloca una pieza para abrir una línea.
more-moves = Más jugadas: { $count }
comment = Comentario
promote = Promover la variante
delete-line = Borrar esta jugada y las siguientes
undelete-line = Deshacer el borrado
move-numbers = Número de jugada en las piezas
mark-brilliant = Muy buena jugada
mark-good = Buena jugada
mark-interesting = Jugada interesante
mark-doubtful = Jugada dudosa
mark-bad = Mala jugada
mark-blunder = Muy mala jugada
too-large-to-keep = Este árbol ocupa más de { $most } KB, demasiado para Mis partidas. Puedes recorrerlo, pero no añadirle nada.
too-large-to-change = No se ha hecho el cambio: una partida guardada puede ocupar hasta { $most } KB.
openings = Aperturas
show-book = Mostrar el libro de aperturas
book-hint = Las jugadas con una cifra son del libro de aperturas.
out-of-book = Esta posición no está en el libro de aperturas.
no-book = No hay libro de aperturas para esta forma de jugar.
book-failed = No se ha podido cargar el libro de aperturas. Comprueba la conexión y vuelve a intentarlo.
whose-games = De quién son las partidas
games-from-here = Partidas desde aquí: { $count }.
won-drawn-lost = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }.
no-own-games = Las partidas que termines aparecerán aquí, con sus jugadas y resultados.
engine = Motor
best-moves = Mejores jugadas
who-gets-what = Reparto del tablero
owners-hint = Un punto indica quién se quedará probablemente la casilla. Cuanto mayor, más seguro.
counts-as-help = La partida no ha terminado, así que esto cuenta como ayuda.
margins-hint-ahead = Cada cifra pronostica cuántos puntos tendrá { $name } al final por encima del mejor rival. Toca una jugada para hacerla.
margins-hint-alone = Cada cifra pronostica cuánto faltará para colocarlo todo. Toca una jugada para hacerla.
positions-searched = Posiciones analizadas: { $count }
has-stopped-thinking = Se detuvo tras un minuto.
think-on = Pensar de nuevo
waits-for-review = Espera a que termine la revisión.
no-moves-left = Ningún color puede colocar piezas.
solved-win = Resuelto: con juego perfecto, victoria de { $name } por { $points }.
solved-draw = Resuelto: con juego perfecto, hay empate.
solved-alone = Resuelto: con juego perfecto, la puntuación es { $score }.
set-up-position = Preparar una posición
set-up-from-here = Preparar desde aquí
set-up-hint = Toca un color para ver sus piezas. Toca una pieza del tablero para quitarla.
piece-is-beneath = Otra pieza se apoya en esa.
finish-position = Posición
clear-board = Vaciar el tablero
remove-piece = Quitar: { $piece }
on-turn = A quién le toca
turn-passes = { $paint } no puede jugar, así que empieza el { $next }.
cannot-place = { $paint } no puede colocar ninguna pieza.
study-it = Estudiar esta posición
play-it-out = Jugarla hasta el final
opponents-level = Nivel de la máquina
game-for = { $edition } para { $count }: { $form }
practice = Práctica
practise-mistakes = Repasar mis errores
my-mistakes-due = Repasar mis errores ({ $count })
mistakes-of-due = Repasar errores: { $name } ({ $count })
nothing-to-practise = Revisa una partida y sus errores volverán aquí como retos.
position-of = Posición { $number } de { $count }
find-best = Busca la mejor jugada para el { $paint }. Se jugó la marcada.
checking-move = Comprobando la jugada…
try-lost = Esa pierde cerca de { $points }. Prueba otra.
is-the-best = Esa es la mejor jugada.
is-as-good = Esa está a un punto o menos de la mejor.
answer-is = La jugada punteada es mejor: { $cells }.
show-answer = Ver la solución
move-cost = La jugada { $number } le costó a { $name } cerca de { $points }.
practised = Aciertos al primer intento: { $solved } de { $count }.
misses-come-back = Las posiciones falladas volverán otros días, en Aprender.

## The review

review = Revisión
stop-review = Detener
resume-review = Seguir con la revisión
chart-of-leads = El pronóstico tras cada jugada: puntos por encima del mejor rival al final.
chart-of-solitaire = El pronóstico tras cada jugada: cuánto faltará al final para colocarlo todo.
costliest = Las jugadas más costosas
no-costly-moves = La revisión no encontró ninguna jugada que costara gran cosa.
count-of-points =
    { $count ->
        [0.5] { $count } punto
        [one] { $count } punto
       *[other] { $count } puntos
    }
next-move-cost = La siguiente jugada parece costarle a { $name } cerca de { $points }. La punteada parece mejor: { $cells }.
reason-bonus = Conserva la opción de colocar todas las piezas y ganar la bonificación.
reason-single = Conserva la opción de acabar con la pieza más pequeña, por la bonificación extra.
reason-piece = Deja sitio para la pieza rayada, que si no ya nunca cabrá.
reason-last-place = Salva la pieza rayada. Si no, { $name } puede responder en «!» y ya nunca cabrá.
reason-no-move = Deja sitio para la jugada rayada. Si no, { $name } se queda sin jugadas.
reason-shut-out = Deja a { $name } sin jugadas. Si no, la rayada sigue siendo posible.
reason-piece-block = Deja a { $name } sin sitio para la pieza rayada.
reason-bigger = Coloca una pieza más grande sin ceder espacio.
reason-centre = Se acerca más al centro rayado.
reason-corner = Ocupa la esquina marcada con «!». Si no, { $name } puede responder desde ahí y entrar en la zona rayada.
reason-break-in = Impide la respuesta marcada con «!», con la que { $name } entra en la zona rayada.
reason-cut-off = Mantiene un camino a la zona rayada. Si no, { $name } puede responder en «!» y cortarlo.
reason-area = Pone la zona rayada al alcance en dos jugadas.
reason-keep-out = Deja a { $name } fuera de la zona rayada durante al menos dos jugadas.
reason-area-later = Si { $name } responde en «!», la zona rayada sigue al alcance en dos jugadas.
reason-keep-out-later = Si { $name } responde en «!», la zona rayada le queda cerrada dos jugadas más.
reason-first = Deja a { $name } a una jugada de la zona rayada, y a todos los rivales más lejos.
reason-urgent = Ocupa las casillas rayadas antes que { $name }. La jugada que se hizo podía esperar.
reason-covered = Impide la respuesta marcada con «!», con la que { $name } cubre lo rayado.
reason-safe-cubes = Deja más cubos arriba que nadie puede cubrir enseguida. Las rayas muestran dónde.
reason-covers = Cubre más cubos de los demás. Las rayas muestran dónde.
reason-room = Deja a { $name } menos sitio: el espacio rayado queda fuera de su alcance.
next-move-shines = La siguiente jugada, con la estrella, es el mejor momento de { $name }: cerca de { $points } mejor que la jugada obvia.
best-moment = Mejor momento: jugada { $number }
accuracy = Precisión: { $percent } %
looks-even = Pronóstico: partida igualada.
look-level = Pronóstico: { $names }, casi en empate por el primer puesto.
looks-ahead = Pronóstico: { $name } con cerca de { $points } más.
won-by = Victoria de { $name } por { $points }.
was-drawn = Terminó en empate.
shared-first-place = { $names } compartieron el primer puesto.
start-review = Revisar la partida
review-hint = La revisión califica cada jugada y añade una línea mejor donde se perdieron puntos.
nothing-to-review = No hay jugadas que revisar.
chart-of-two = El gráfico pronostica tras cada jugada quién terminará por delante, y por cuántos puntos.
mean-loss = Pérdida media: { $points }
grade-best = Mejor jugada
grade-good = Buena jugada
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
inaccuracies =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
count-of-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
graded = Jugada { $number }: { $grade }.
