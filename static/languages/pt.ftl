### Português
###
### piece = peça, square = quadrado (of a piece) and casa (of the board), corner = canto, edge = lado, face = face,
### board = tabuleiro, ring = anel, start = saída, plan = molde, dashes = tracejado, room = espaço, spot = lugar,
### move = jogada, turn = vez, game = partida, place = colocar, fit = encaixar, pass = passar, seat = lugar,
### turn = girar, flip = virar, tip over = tombar, edition = edição, computer = computador, score = pontuação,
### hint = dica, tip = conselho, aids = auxílios, help = ajuda, coach = treinador, head start = vantagem,
### standings = classificação, ladder = escada, record = registro, variation = variante, review = revisão,
### engine = motor, puzzle = desafio, link = link, file = arquivo, delete = apagar, remove = remover

## The language, and what shows before the game has started

language-name = Português
intl-locale = pt
boot-loading = Carregando…
boot-failed = Não foi possível carregar o jogo. Verifique a conexão e tente de novo.
boot-crashed = Algo deu errado. As partidas salvas estão seguras.
boot-old = Este navegador é antigo demais para o jogo. É preciso ter Safari 16.4, Chrome 97 ou Firefox 102, com o WebAssembly ativado.
boot-reload = Recarregar

## Names

blue = azul
yellow = amarelo
red = vermelho
green = verde
purple = roxo
orange = laranja
fox = Raposa
owl = Coruja
frog = Sapo
cat = Gato
bear = Urso
rabbit = Coelho
penguin = Pinguim
pig = Porquinho
qualified = { $name } ({ $detail })
left-screw = Parafuso esquerdo
right-screw = Parafuso direito
piece-of-squares =
    { $size ->
        [1] 1 quadrado
       *[other] Forma de { $letter }, { $size } quadrados
    }
piece-of-triangles =
    { $size ->
        [1] 1 triângulo
       *[other] Forma de { $letter }, { $size } triângulos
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

motto = Canto com canto, nunca lado com lado
new-game = Nova partida
start-game = Começar a jogar
play = Jogar
play-again = Jogar de novo
go-on = Continuar
unfinished-is-kept = Sua partida em andamento fica em Minhas partidas.
which-edition = Edição
other-games = Outros jogos
for-the-youngest = Para os mais novos
players = Jogadores
player-range = { $fewest }–{ $most } jogadores
count-of-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
minutes = { $count } min
minute-range = { $least }–{ $most } min
how-to-play = Modalidade
more-choices = Mais
play-together = Juntos
against-computer = Contra o computador
learn = Aprender
which-level = Nível
lineup = Lugares
add-computer = Adicionar um computador
take-out = Tirar da partida
tap-a-face = Toque no rosto de quem vai jogar.
no-room = Podem jogar quatro. Toque em um deles para abrir espaço.
sitting-out = { $edition } é para { $count }. De fora: { $names }.
with-friend = Com um amigo de longe
friend-hint = { $names }: em outro aparelho. Você envia um link após cada jogada.
seat-of = Onde se senta o jogador { $number }
which-picture = Figura
no-picture = Sem figura
which-colour = Cor
colour-number = Cor { $number }
who-begins = Quem começa
begins = { $name } começa
draw-lots = Sortear
kind-of-score = Pontuação
standard-score = Normal
standard-score-hint = Pontos pelo que você coloca, mais os extras.
simple-score = Simples
simple-score-hint = Pontos pelo que você coloca, sem extras.
around-table = Em volta da mesa
around-table-hint = Para um tablet deitado na mesa: cada um vê as suas peças de frente.
free-start = Saída livre
free-start-hint = Vale qualquer saída livre. Senão, cada cor tem a sua.
own-starts = Inícios fixos
bottom-edge = Lado de baixo
left-edge = Lado esquerdo
top-edge = Lado de cima
right-edge = Lado direito
colour-each = Uma cor cada
colour-each-hint = É cada um por si.
teams = Duas equipes
teams-hint = Jogadores 1 e 3 contra 2 e 4.
shared-colour = Uma cor comum
shared-colour-hint = Vocês se revezam na quarta cor. Ela não conta para ninguém.
one-takes-two = Um fica com duas
one-takes-two-hint = O jogador 1 tem duas cores e fica com a média delas.
two-colours-each = Duas cores cada
two-colours-each-hint = Cada um tem duas cores e fica com a soma delas.
solitaire = Solo
solitaire-hint = Você joga com as quatro cores. Consegue colocar todas as peças?
short-game = Partida curta
short-game-hint = Uma peça de cada forma.
doubles = Em dobro
doubles-hint = Duas peças de cada forma, como na caixa.
which-plan = Molde
tower = Torre
corner = Canto
steps = Degraus
pyramid = Pirâmide
plan-hint = Você constrói dentro desta forma. O que se vê de cima vale pontos.
menu = Menu
first-screen = Início
settings = Ajustes
close = Fechar
done = Pronto
back = Voltar
end-game = Encerrar a partida agora
language = Idioma
language-missing = Não foi possível carregar esse idioma. Tente de novo quando houver conexão.
browsers-language = O do navegador
theme = Aparência
automatic = Auto
light = Clara
dark = Escura
symbols = Um símbolo em cada cor
aids = Auxílios
junior-aids = Auxílios no Junior
anchors = Marcar onde posso construir
dimming = Clarear peças que não cabem
fitting = Um toque gira e encaixa a peça
coordinates = Coordenadas
tempo = Ritmo dos computadores
slow = Lento
usual = Normal
quick = Rápido
snapping = Ajustar a lugares válidos

## People

people = Pessoas
who-plays = Quem vai jogar?
everyone = Todos ({ $count })
guest = Visitante
new-person = Nova pessoa
no-people = Adicione quem joga aqui. Cada pessoa terá sua figura, sua cor, seus auxílios e um lugar na classificação.
people-hint = Toque em uma pessoa para mudar o nome, o visual ou os auxílios, juntá-la com outra ou removê-la.
name = Nome
names-hint = Basta uma figura. Para várias pessoas, separe os nomes com vírgulas.
favourite-colour = Cor favorita
aids-of = Auxílios para { $name }
change-person = Editar esta pessoa
save = Salvar
remove = Remover
merge = Juntar
have-met = { $one } e { $other } já jogaram na mesma partida, então podem ser duas pessoas.
merge-anyway = Juntar mesmo assim
team = Equipe { $number }
merge-hint = Quem é a mesma pessoa que { $name }? Ela fica com todas as partidas.
merge-with = Juntar com { $name }
name-is-taken = Já existe alguém com o nome { $name }.
roster-is-full = Cabem { $most } pessoas. Remova alguém, junte duas ou jogue como visitante.
was-removed = { $name } saiu da lista. As partidas continuam salvas.
was-merged = As partidas de { $gone } agora são de { $kept }.
people-left-out = Cabem { $most } pessoas. Nomes que ficaram de fora: { $count }. As partidas continuam salvas.
roster-is-damaged = A lista de pessoas estava danificada. Ela foi guardada à parte e refeita com os nomes das partidas.
file-roster-is-damaged = A lista de pessoas do arquivo está danificada. Os nomes foram tirados das partidas dele.
file-roster-is-too-large = A lista de pessoas do arquivo passa do limite de { $most } MB. Os nomes foram tirados das partidas dele.
is-same-person = É a mesma pessoa?
on-this-device = Neste aparelho
in-link-or-file = No link ou arquivo
same-person = Sim, a mesma
someone-else = Não, é outra
all-the-same = Sim para todos: { $names }
people-added = Pessoas novas: { $names }.
people-recognised = As mesmas pessoas daqui: { $names }.
people-renamed = Nomes novos: { $names }.
people-merged = Pessoas juntadas: { $names }.
people-edited = Mudança de figura, cor ou auxílios: { $names }.
seat-called = Lugar { $number }: { $name }
seat-number = Lugar { $number }

## Computer players

sprout = Broto
learner = Aprendiz
buddy = Colega
trickster = Esperto
expert = Craque
master = Mestre
legend = Lenda
match-me = No meu nível
starts-gently = O computador começa com calma, no nível { $level } de 7, e se adapta aos resultados de cada partida.
matches-you = O computador joga no nível { $level } de 7, de acordo com as suas partidas até agora.
matches-person = O computador joga no nível { $level } de 7, na medida para { $name }.
plays-next-as = Na próxima partida, o computador será { $level }.
network-missing = Falta um arquivo ao computador. Verifique a conexão.
network-damaged = Um arquivo está danificado. Conecte-se para baixá-lo de novo.
engine-loading = O computador ainda está carregando um arquivo de que precisa.
robot = Computador
person = Pessoa
who-is = Quem é o jogador { $number }
take-over-hint = Quem assume um lugar fica com o resultado, marcado como jogado com ajuda.
thinking = Pensando…
paused = Em pausa
pause = Pausar
finish-at-once = Terminar já
only-computers = Só os computadores ainda podem jogar.
is-decided = Os pontos não mudam mais. Só a cor comum pode jogar.
try-while-waiting = Você pode testar suas peças enquanto espera.
not-yet = Espere a sua vez.
hint = Dica
computer-failed = O computador não responde.
try-again = Tentar de novo

## Head starts, time, series, and playing by link

head-start = Vantagem
head-start-of = Vantagem para { $name }
head-start-hint = Em pontos, de 0 a { $most }.
head-start-limit = A vantagem é um número inteiro de pontos, de 0 a { $most }.
would-have-evened = Uma vantagem teria equilibrado as últimas partidas: { $shares }.
use-head-start = Usar
time = Tempo
no-time = Sem limite
hourglass = Ampulheta
clock = Relógio
hourglass-hint = Ela é virada a cada jogada. Quando acaba, você só recebe um aviso.
clock-hint = Quem fica sem tempo não coloca mais peças.
time-for-turn = Por jogada
time-for-side = Por jogador ou equipe
increment = Acréscimo por jogada
seconds = { $count } s
time-stands = O tempo está parado.
time-is-up = A areia acabou. Que tal colocar uma peça?
has-timed-out = Acabou o tempo de { $names }.
series = Série
open-series = Sem fim
best-of-three = Melhor de 3
best-of-five = Melhor de 5
start-each = Cada um começa uma
leads = { $name } lidera por { $score }
partners-lead = { $names } lideram por { $score }
share-lead = { $names } dividem a liderança, { $score }
is-level = Empate em { $score }
takes-series = A série vai para { $name }, { $score }
share-series = { $names } dividem a série, { $score }
series-ends-level = A série termina empatada em { $score }
new-series = Nova série
game-of = Partida { $number } de { $length }
game-number = Partida { $number } seguida
after-games = { $standing } após a partida { $games } de { $length }
stands-in = { $level } está jogando
by-link = Por link
by-link-hint = Em outro aparelho. Você envia um link após cada jogada.
plays-by-link = Joga por link
waiting-for = Esperando { $name }.
send-to = Enviar para { $name }
copy-for = Copiar o link para { $name }
maybe-by-link = Jogando com alguém por link?
invites-you = { $name } convida você para jogar
invitation-move = Na sua vez, coloque uma peça.
invitation-send = Depois mande um link de volta, em uma mensagem.
invitation-open = Abra o link que você receber e continue.
choose-seat = Escolha seu lugar
who-is-here = Quem joga aqui?
who-is-here-hint = Os outros jogam nos próprios aparelhos, e vocês trocam links.
all-are-here = Todos neste aparelho
move-is-copied = Link copiado. Cole em uma mensagem.

## Playing. The line of news is narrow on a phone, so keep its sentences short

board = Tabuleiro
hand = Suas peças
scores = Pontuações
turn-left = Girar à esquerda
turn-right = Girar à direita
flip = Virar
tip = Tombar
next-here = Próximo encaixe aqui
view-left = Girar a vista à esquerda
view-right = Girar a vista à direita
confirm = Colocar a peça
undo = Desfazer
redo = Refazer
more-pieces = Mais peças
nudge-pad = Botões de seta
up = Para cima
down = Para baixo
left = Esquerda
right = Direita
next-spot = Próximo lugar onde encaixa
previous-spot = Lugar anterior onde encaixa
copies =
    { $count ->
        [1] { $piece }, resta { $count }
       *[other] { $piece }, restam { $count }
    }
without-room = { $piece }, não encaixa em lugar nenhum
your-turn = Sua vez
your-turn-with = Sua vez com o { $paint }
your-turn-shared = Sua vez: { $paint } comum
shared = Comum
out = terminou
pick-piece = Escolha uma peça e arraste até o tabuleiro.
pick-or-draw = Escolha uma peça ou desenhe-a no tabuleiro.
pick-first-piece = Escolha uma peça e cubra um anel.
pick-piece-for-own-ring = Escolha uma peça e cubra o anel da sua cor.
show-where = Mostre no tabuleiro onde ela vai.
it-fits = Encaixa! Toque em ✓ para colocar.
it-fits-click = Encaixa! Clique para colocar.
fit-number = { $number } de { $count }
it-fits-in-ways = Encaixa! Toque nela e veja outro jeito.
it-fits-in-ways-click = Encaixa! Clique para colocar ou tente outro jeito.
next-way = Outro encaixe aqui
no-such-shape = Nenhuma peça tem essa forma. Passe por todas as casas dela.
not-in-hand = Você não tem essa peça.
whole-board = Ver o tabuleiro todo
back-to-own = Voltar às suas peças
pick-first = Primeiro escolha uma peça.
fits-nowhere = Agora ela não encaixa em lugar nenhum.
lot-fell-on = Pelo sorteio, começa { $name }.
count-of-pieces =
    { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
has-no-room = { $name } colocou { $pieces }! Agora não há mais espaço.
have-no-room = { $names } colocaram { $pieces } no total! Agora não há mais espaço.
has-no-start = Desta vez { $name } não tem espaço para começar.
has-placed-all = { $name } colocou todas as peças!
shared-is-done = A cor comum terminou.
took-back = Jogada de { $name } desfeita.
resumed = A partida continua.
refused-turn = Não é a vez desta cor.
refused-piece = Você não tem essa peça, ou ela sai do tabuleiro.
refused-occupied = Já tem uma peça aí.
refused-start = Sua primeira peça deve cobrir um anel.
refused-own-start = Sua primeira peça deve cobrir o anel da sua cor.
refused-edge = Nunca lado com lado com a sua cor.
refused-corner = Ela deve tocar a sua cor canto com canto.
refused-outside = Nenhum cubo pode sair do molde.
refused-gap = Não pode ter vão embaixo de cubo.
refused-solid-start = Sua primeira peça deve ficar na mesa, encostada em outra.
refused-face = A peça deve tocar a sua cor face com face.
pieces-left = Peças restantes
pieces-of = Peças: { $name }
together = No total: { $score }

## The coach, hints and tips

coach = Treinador
coach-for = Treinador para o jogador { $number }
take-advice = Testar a jogada do treinador
corners-only = Só canto com canto.
bigger-fits = Cabe uma peça maior. Comece pelas grandes.
get-nearer = Você pode chegar mais perto do centro.
keep-more-corners = Você pode ter mais cantos para continuar.
close-more-corners = Você pode fechar mais cantos dos outros.
show-more-cubes = Sua cor pode aparecer mais, vista de cima.
cover-more-cubes = Você pode cobrir mais cubos dos outros.
keep-more-footholds = Você pode ter mais lugares para construir.
take-more-footholds = Você pode deixar menos lugares para os outros.
hint-plain = Que tal esta? Use o ✓ para colocar.
hint-centre = Que tal esta? Ela vai para o centro.
hint-covers = Que tal esta? Cobre cubos dos outros.
hint-blocks = Que tal esta? Tira cantos dos outros.
hint-crowds = Que tal esta? Deixa menos lugares para os outros.
hint-big = Que tal esta? Não cabe outra maior.
hint-opens = Que tal esta? Você ganha mais cantos.
hint-spreads = Que tal esta? Você ganha mais lugares para construir.
reach = Mostrar o espaço de cada cor
reach-hint = O sombreado mostra quem pode chegar primeiro; os pontinhos, quem pode chegar em breve.
sounds = Sons e vibração
read-aloud = Ler em voz alta
read-aloud-hint = Uma voz diz os nomes e o que fazer.
no-voice = Este aparelho não tem voz para este idioma, então nada é lido.
what-to-play = O que você quer jogar?
beginners-tips = Erros de iniciante e conselhos
mistake-edge = Peças da mesma cor lado com lado
mistake-big = Deixar as grandes para o fim
mistake-home = Construir só perto da saída
mistake-hidden = Construir onde não vai aparecer
mistake-block = Esquecer que os outros bloqueiam
big-first = Jogue logo as peças grandes e guarde as menores para o fim.
head-for-centre = Vá em direção ao centro.
build-on-top = Construa onde a sua cor seja vista de cima e cubra a dos outros.
keep-corners = Mantenha vários cantos abertos e feche os dos outros.
keep-footholds = Mantenha vários lugares para construir e ocupe os dos outros.
worse = Pior
better = Melhor
big-left = No fim, estas quase nunca cabem
small-left = Estas cabem em espaços pequenos
at-home = Fácil de cercar
at-centre = Espaço por toda parte
one-corner = Só um canto para continuar
many-corners = Cantos demais para fechar
about-coach = O treinador aponta estes erros durante a partida. Ative-o ao escolher o jogador ou em Jogadores, no menu.

## The end of a game

wins =
    { $count ->
        [one] { $names } venceu!
       *[other] { $names } venceram!
    }
draw = Empate!
solved = Todas colocadas!
game-over = Fim da partida
ended-early = Encerrada antes do fim
well-played = Todos jogaram muito bem!
final-scores = Pontuação final
counting = Contando…
skip-counting = Pular a contagem
placed-of = { $placed } de { $all } colocados
box-score-of = Pela caixa: { $score }
simple-score-of = Pontuação simples: { $score }
box-score-rule = A caixa conta −1 para cada um que sobra.
simple-score-rule = A pontuação simples diz quantos sobram.
squares-left =
    { $count ->
        [0] Nenhum quadrado
        [one] Resta { $count } quadrado
       *[other] Restam { $count } quadrados
    }
triangles-left =
    { $count ->
        [0] Nenhum triângulo
        [one] Resta { $count } triângulo
       *[other] Restam { $count } triângulos
    }
count-of-pieces-left =
    { $count ->
        [0] Nenhuma peça
        [one] Resta { $count } peça
       *[other] Restam { $count } peças
    }
seen-from-above = Vistos de cima
all-placed = Todas colocadas
smallest-last = A menor por último
mean-of-two = Com duas cores, vale a média.
counts-for-nobody = O { $paint } é comum e não conta para ninguém.
rematch = Revanche
send-result-hint = Envie o resultado para todos verem como terminou.
counts-for-none = Menos da metade das peças foi colocada, então a partida não conta para ninguém.
played-on-not-counted = Esta partida continuou a partir de outra, então não conta para a classificação.
set-up-not-counted = Esta partida começou de uma posição montada, então não conta para a classificação.
first-without-head-start = Em primeiro sem a vantagem: { $names }.
ran-out-of-time = Acabou o tempo de { $names }.
with-help = Com ajuda
not-counted = Fora da classificação
praise-personal-best = Recorde pessoal!
praise-five-squares = Todas as peças de cinco colocadas!
praise-six-triangles = Todas as peças de seis colocadas!
praise-four-cubes = Todas as peças de quatro colocadas!
praise-most-pieces = Mais peças que todo mundo!
praise-crossed = De um lado ao outro do tabuleiro!
praise-highest = No ponto mais alto da construção!
praise-last-piece = Colocou a última peça da partida!
praise-big-start = Começou com três peças grandes!
praise-met-everyone = Encontrou todas as outras cores!
praise-middle = Chegou bem no centro!
praise-pieces = Colocou { $pieces }!
praise-took-part = Valeu por jogar!
gold-star-against = Estrela de ouro contra { $level }
silver-star-against = Estrela de prata contra { $level }
first-win = { $name } venceu { $level } pela primeira vez!
first-win-without-help = { $name } venceu { $level } sem ajuda pela primeira vez!
next-level = Agora vem { $level }.
top-of-ladder = Este é o topo da escada!

## What only a screen reader says

piece-in-hand = A peça escolhida
fits-at = Encaixa em { $cells }.
does-not-fit-at = Não encaixa em { $cells }.
placed-at = { $what }, em { $cells }.
on-the-board = No tabuleiro
has-not-begun = { $paint } ainda não começou.
covers = { $paint } cobre { $cells }.
can-go-on-from = Pode continuar a partir de { $cells }.
next-legal = Próxima colocação válida
previous-legal = Colocação válida anterior
move-up = Mover a peça para cima
move-right = Mover a peça para a direita
move-down = Mover a peça para baixo
move-left = Mover a peça para a esquerda

## Lessons and puzzles

learn-to-play = Aprenda a jogar
learn-basics = Aprenda a jogar em dois minutos
learn-edition = Aprenda a jogar { $edition }
learn-differences = Aprenda o que muda no { $edition }
step-of = Passo { $number } de { $count }
skip-step = Pular este passo
start-again = Recomeçar
next = Próximo
play-a-game = Jogar uma partida
correct = Certo
incorrect = Errado
tap-until-in-dashes = Toque nela de novo, até ficar no tracejado.
try-the-dashes = Assim também vale. Agora tente no tracejado.
teach-start = Comece em um canto. Arraste a peça até lá.
teach-corner = Ponha outra peça, canto com canto com a sua.
teach-edge = Nunca lado com lado. Mova-a até só os cantos se tocarem.
teach-others = Pode tocar outras cores. Encoste a peça no amarelo.
teach-twist = Vire e gire a peça até ela encaixar no tracejado.
teach-fit = Mais rápido: escolha a peça e toque onde ela vai.
teach-draw = Ou desenhe a forma, com um só traço pelo tracejado.
teach-block = O amarelo só tem um canto para continuar. Cubra-o!
teach-count = Coloque a última peça que encaixa.
teach-rings = Comece em um anel livre. A peça gira de seis maneiras.
teach-tip = Ponta encostada em um lado também é canto. Experimente.
teach-table = Comece na mesa, junto ao amarelo. Arraste a peça até lá.
teach-face = Ponha outra peça, face com face com a sua.
teach-gap = Mova-a para que todos os cubos fiquem apoiados.
teach-standing = Tombe a peça até ela ficar em pé.
teach-next-fit = Veja os encaixes aqui, até a peça ficar no tracejado.
teach-view = Gire a vista e construa atrás do muro.
teach-height = O número é a altura que a peça alcança. Chegue ao topo: 4.
teach-cover = Só conta o que se vê de cima. Cubra o amarelo!
taught-start = A primeira peça cobre um canto do tabuleiro.
taught-corner = Cada peça nova toca uma das suas por um canto.
taught-edge = Suas peças nunca se tocam pelos lados.
taught-others = Você pode tocar as outras cores onde quiser.
taught-twist = Toda peça pode ser girada e virada.
taught-fit = Um toque gira e encaixa a peça. Outro toque mostra outro jeito.
taught-draw = Desenhe uma peça, e ela aparece sozinha.
taught-block = O amarelo está bloqueado e não joga mais. Pode acontecer com você.
taught-count = Ninguém pode jogar. Cada quadrado colocado é um ponto: vence quem tiver mais.
taught-rings = O Trigon começa nos anéis, e não nos cantos.
taught-tip = Uma ponta pode tocar a sua cor em qualquer lugar. O resto é igual.
taught-table = Sua primeira peça fica na mesa, encostada em outra, se houver.
taught-face = Cada peça nova toca uma das suas por uma face.
taught-gap = Sem buracos, e nada fora do vidro.
taught-standing = Toda peça pode ser girada e tombada.
taught-next-fit = Esse botão mostra cada encaixe da peça em um lugar.
taught-view = Gire a vista com os botões ou deslizando o dedo.
taught-height = Um cubo no topo do vidro ganha um anel. Ninguém pode cobri-lo.
taught-cover = Cada cubo seu visto de cima vale +1; cada peça que sobra, −1.
puzzles = Desafios
puzzle-of-today = Desafio do dia
puzzle-number = Desafio { $number }
no-streak = Resolva um por dia e mantenha a sequência
solved-today = Resolvido hoje
solved-yesterday = Resolvido ontem. Faça dois seguidos!
days-in-a-row = { $days } dias seguidos
keep-streak = { $days } dias seguidos. Continue assim!
all-puzzles = Todos os desafios
the-path = O caminho
summit = Os mais fortes
back-to-path = Ao caminho
who-is-learning = Quem está aprendendo?
step-done = feito
step-skipped = pulado
stars-in-all = Estrelas: { $count }
offer-progress = Alguém aprendeu aqui como convidado. Foi você, { $name }?
take-progress = Sim, fico com isso
leave-progress = Não
progress = Progresso
characters-beaten = Adversários vencidos
level-over-time = Evolução do nível
no-level-yet = As partidas contra o computador e os desafios desenham uma linha aqui.
streak-length = Dias seguidos com o desafio do dia: { $count }
best-games = Melhores partidas
idea-corners = Peças que você pôs canto com canto: { $count }.
idea-big = Você jogou o maior tamanho em { $count } das suas cinco primeiras jogadas.
idea-centre = Você chegou ao centro com a peça número { $number }.
idea-free-corners = Seu recorde de cantos livres de uma vez: { $count }.
idea-block = Cantos que você tirou dos adversários: { $count }.
idea-slip = Vezes que você passou por um muro: { $count }.
idea-single-saved = Você guardou o quadradinho até o fim.
idea-single-used = Você guardou o quadradinho até a jogada { $number }.
idea-ending = Quadrados que você pôs nas três últimas jogadas: { $count }.
idea-cubes = Seus cubos vistos de cima: { $count }.
idea-unused = O truque deste capítulo não apareceu desta vez. Procure-o na próxima partida!
solved-of = { $solved } de { $count } resolvidos
easy = Fácil
medium = Médio
hard = Difícil
next-puzzle = Próximo desafio
puzzle-rating = Seu nível nos desafios
puzzles-failed = Não foi possível carregar os desafios. Verifique a conexão e tente de novo.
puzzle-theme-star = Chegue à estrela
puzzle-theme-block = Bloqueie
puzzle-theme-slip = Passe pela brecha
puzzle-theme-order = A ordem certa
puzzle-theme-corner = Guarde um canto
puzzle-theme-bonus = Bônus
puzzle-theme-quiet = Jogada discreta
puzzle-theme-ending = Vença o final
right-move = Isso mesmo!
chapter-corners = Canto com canto
chapter-big-first = Primeiro as grandes
chapter-centre = Rumo ao centro
chapter-keep-corners = Deixe cantos livres
chapter-block = Bloqueie
chapter-slip-through = Passe pela brecha
chapter-single-square = Guarde o quadradinho
chapter-ending = Vença o final
goal-star = Cubra a estrela.
goal-stars = Cubra todas as estrelas.
goal-reach = Chegue à estrela com o mínimo de peças.
goal-slip = Passe pelo muro e cubra a estrela.
goal-all = Coloque todas as suas peças.
goal-bonus = Coloque todas as peças, com a menor por último.
goal-keep = Deixe espaço para a próxima peça, faça o rival o que fizer.
goal-block = Não deixe o rival chegar à estrela.
goal-win = Termine com mais pontos.
your-colours = Você é { $paints }.
piece-limit = Peças que pode usar: { $count }.
pieces-needed = Peças necessárias: { $count }.
best-lead = Maior vantagem possível: { $points }.
stars-at = Estrelas: { $cells }.
marked-piece = Peça marcada: { $piece }.
ring-at = Círculo: { $cell }.
stars-earned = Estrelas: { $count } de 3
hint-piece = Tente a peça marcada.
hint-corner = Coloque-a cobrindo o círculo.
hint-move = Coloque-a no tracejado.
hint-went-back = Vamos voltar um pouco.
missed-star = Não dá mais para cobrir essa estrela.
no-room-left = Não sobrou espaço para isto.
single-too-early = Guarde a menor peça para o fim.
star-taken = O rival chegou à estrela.
not-ahead = Não basta para vencer.
can-use-fewer = Dá para fazer com menos peças.
can-win-by-more = Dá para vencer por mais.
try-without-hints = Sem dica, você ganha três estrelas.
refuted = Com esta resposta, você já não pode vencer.
puzzle-solved = Resolvido!
solved-with-help = Faça outro dia sem dica para contar como resolvido.

## The rules page

rules = Regras
aim = Coloque no tabuleiro todas as peças que puder e deixe os outros sem espaço.
allowed = Pode
not-allowed = Não pode
what-you-need = Componentes
need-original = Um tabuleiro de 20 × 20 casas e quatro cores. Cada cor tem 21 peças de um a cinco quadrados: 89 quadrados ao todo.
need-duo = Um tabuleiro de 14 × 14 casas e duas cores. Cada cor tem 21 peças de um a cinco quadrados: 89 quadrados ao todo.
need-trigon = Um hexágono de 486 triângulos e quatro cores. Cada cor tem 22 peças de um a seis triângulos: 110 triângulos ao todo.
need-junior = Um tabuleiro de 14 × 14 casas. Com dois jogadores, cada cor tem 12 formas simples e duas peças de cada: 88 quadrados ao todo. Na partida curta, e com três ou quatro jogadores, tem uma de cada.
need-to-go = Um tabuleiro de 14 × 14 casas e quatro cores. Cada cor tem 12 peças: 44 quadrados ao todo.
ours-junior = A partida curta, com uma peça de cada forma, e o Junior para três e quatro são criações do Hjørne. O jogo da caixa é para dois, com duas peças de cada forma.
ours-to-go = Este tabuleiro e estas peças são uma criação do Hjørne, feita para o celular.
set-up = Preparação
start-in-corner = Escolham as cores e combinem quem começa. Sua primeira peça deve cobrir um canto livre do tabuleiro.
start-on-ring = Escolham as cores e combinem quem começa. Sua primeira peça deve cobrir uma saída livre, marcada com um anel.
two-rules = As duas regras
rule-corner = Cada peça nova deve tocar a sua cor por um canto.
rule-edge = Ela nunca pode tocar a sua cor por um lado.
corner-to-corner = Canto com canto
edge-to-edge = Lado com lado
not-touching = Sem tocar
others-may-touch = Pode tocar outras cores em qualquer lugar
tip-against-side = Ponta encostada em um lado conta como canto
turns = Na sua vez
turns-text = O jogo segue no sentido horário, uma peça por vez. Você pode girar e virar a peça, mas, depois de colocada, ela não sai do lugar. Se puder colocar uma peça, tem de colocar. Se não puder, passa. A partida termina quando ninguém mais pode colocar.
scoring = Pontuação
scoring-squares = Cada quadrado colocado é um ponto.
scoring-triangles = Cada triângulo colocado é um ponto.
scoring-bonus = Colocar todas as peças dá +15, e mais 5 se a última foi a menor. Vence a maior pontuação, e quem empata divide o lugar.
scoring-box = A caixa, por sua vez, desconta o que sobra, com os mesmos pontos extras. A ordem é a mesma, e o resultado mostra as duas contas.
scoring-simple = Na pontuação simples não há pontos extras, e o resultado mostra também quanto sobra.
scoring-junior = Vence quem tiver mais pontos, e quem empata divide o lugar. O resultado mostra também quanto sobra.
example-left = Sobram estas duas:
example-last = Todas colocadas, esta por último:
player-counts = Dois, três ou quatro jogadores
for-one = No modo solo, você joga com as quatro cores e tenta colocar todas as peças.
for-two = Com dois jogadores, cada um fica com duas cores e soma os pontos delas. Cada cor tem a sua vez e os seus próprios cantos para continuar.
for-two-junior = Com dois jogadores, cada um fica com uma cor.
for-three = Com três jogadores, cada um fica com uma cor, e todos se revezam na quarta, que não conta para ninguém. Ou um fica com duas cores e recebe a média delas; essa média é uma regra do próprio Hjørne.
for-three-trigon = Com três jogadores, cada um fica com uma cor, em um tabuleiro menor.
for-four = Com quatro jogadores, cada um fica com uma cor. Em duas equipes, os que estão frente a frente somam os pontos.
solid-aim = Construa com os outros e termine com o máximo possível da sua cor por cima.
need-solid = Uma cor cada, para dois a quatro jogadores. Cada cor tem 11 peças de dois a quatro cubos. As peças podem ser giradas em qualquer direção, mas não espelhadas: os dois parafusos são peças diferentes.
solid-differs = Esta edição segue as regras da caixa e é diferente das outras: as peças se tocam pelas faces, e não pelos cantos, e quem fica bloqueado está fora até o fim.
solid-start = Escolha um molde para construir dentro dele. O tamanho depende de quantos jogam. A primeira peça vai em qualquer lugar da mesa. A primeira de cada uma das outras cores deve ficar na mesa e tocar com uma face uma peça já colocada.
solid-rules = As três regras
face-to-face = Face com face
over-gap = Sobre um buraco
outside-plan = Fora do molde
solid-turns = O jogo segue no sentido horário, uma peça por vez. Se puder colocar uma peça, você tem de colocar. Se não puder, está fora, mesmo que surja espaço depois. A partida termina quando todos estão fora.
solid-scoring = Olhe bem de cima. Cada cubo da sua cor que aparece vale +1, e cada peça que sobra na sua mão, −1. Vence a maior pontuação, e quem empata divide o lugar.
solid-example = 7 vistos de cima, e sobram estas duas:
solid-controls = Escolha uma peça e aponte para uma coluna em qualquer das duas vistas: a peça cai até se apoiar. Os botões giram e tombam a peça e percorrem os encaixes dela ali. Deslize o dedo para girar a construção. De cima, um número mostra a altura que a peça alcançaria, e um anel marca a coluna que está cheia.
solid-keys = As setas e o Enter escolhem, movem e colocam. R gira, F tomba, N percorre os encaixes e V gira a vista.
controls = Controles
by-touch = Toque
by-touch-text = Arraste uma peça até o tabuleiro, toque nela e depois em um canto, ou desenhe a forma dela no tabuleiro. Gire e vire a peça com os botões, e toque em ✓ para colocar.
by-mouse = Mouse
by-mouse-text = Clique em uma peça e clique de novo para colocá-la. A roda gira a peça, e o botão direito a vira.
by-keyboard = Teclado
by-keyboard-text = As setas e o Enter escolhem, movem e colocam. R gira, F vira, N procura o próximo lugar onde encaixa, Esc devolve a peça e Ctrl+Z desfaz.
questions = Perguntas frequentes
how-many = Quantos podem jogar?
how-many-answer = De dois a quatro, e o Duo é para dois. O computador pode ocupar qualquer lugar. O Original, o Trigon e o To Go também têm modo solo.
two-or-three = Como se joga com dois ou três?
two-or-three-answer = No Original e no To Go, dois jogadores ficam com duas cores cada. Três ficam com uma cada e se revezam na quarta. No Duo e no 3D, cada um tem uma cor.
who-wins = Quem vence?
who-wins-answer = Quem tiver mais pontos quando ninguém mais puder colocar: tudo o que você coloca conta, e a pontuação normal dá pontos extras por colocar tudo, menos no Junior. No 3D, quem tiver mais cubos vistos de cima, descontando as peças que sobram.
what-age = A partir de que idade?
what-age-answer = A partir dos sete anos. Não é preciso saber ler, e o Junior tem peças mais simples para os mais novos.
which-differ = Qual é a diferença entre as edições?
which-differ-answer = O Original tem o tabuleiro grande. O Duo é um duelo curto a partir do centro. O Trigon tem triângulos. O Junior tem menos peças, e mais simples. O To Go cabe no celular. No 3D, você constrói para cima, face com face.
credit = Bernard Tavitian criou o Blokus, lançado em 2000. Stefan Kögl criou o jogo 3D, com o nome de Rumis. Blokus é uma marca da Mattel. O Hjørne é um projeto independente, que não foi feito nem aprovado pela Mattel.

## Standings and ladders

standings = Classificação
period = Período
today = Hoje
this-weekend = Este fim de semana
last-weekend = Fim de semana passado
last-days = { $count } dias
all-time = Sempre
no-standings = Ainda não há partidas terminadas aqui.
standings-hint = Toque em um nome para ver o confronto direto: vitórias, empates e derrotas contra esse jogador. Uma partida abandonada antes de metade das peças ser colocada não conta para ninguém.
who = Jogador
games = Partidas
won = Vitórias
against = Contra { $name }
ladders-of = Escadas: { $name }
gold-star-hint = Você ganha uma estrela de ouro ao terminar à frente de um computador em uma partida inteira, sem ajuda.
silver-star-hint = Você ganha uma estrela de prata se conseguir com ajuda: dica, desfazer, o treinador, o motor do tabuleiro de estudo, vantagem, um computador como parceiro ou no seu lugar, ou uma pessoa ou um nível mais fraco jogando pelo adversário.
ladder-details = Detalhes
wins-of = Venceu { $wins } de { $games }
best-score = recorde: { $score }
best-with-colours = recorde com { $count } cores: { $score }
beaten-by = Vencido; melhor margem: { $margin }
not-beaten = Não vencido
try-level = Enfrentar { $level }
level-moved = O nível passou de { $first } para { $now }
other-editions = Ainda não jogadas

## Stored games, installing and updating

my-games = Minhas partidas
no-games = Ainda não há partidas. Todas as que você começar ficam aqui.
move-number = Jogada { $number }
show-more = Ver mais
search = Pesquisar
search-hint = Nome, edição ou data
anyone = Qualquer pessoa
any-edition = Qualquer edição
state = Status
any-state = Qualquer status
in-progress = Em andamento
finished = Terminada
games-found = Partidas encontradas: { $count }
show-all = Ver todas
delete = Apagar
games-deleted =
    { $count ->
        [1] A partida foi apagada.
       *[other] { $count } partidas foram apagadas.
    }
only-undo = Não há espaço na Lixeira, então só é possível voltar atrás com Desfazer.
recently-deleted = Lixeira
recently-deleted-count = Lixeira ({ $count })
deleted-hint = Uma partida apagada fica guardada por { $days } dias, a não ser que falte espaço.
games-evicted = O armazenamento está cheio. Partidas tiradas da Lixeira antes do prazo: { $count }.
days-left = Dias restantes: { $days }
bring-back = Recuperar
brought-back = A partida voltou para Minhas partidas.
damaged = Não é possível ler esta partida
damaged-is-kept = Ela fica guardada como está.
download-raw = Baixar
open-beginning = Abrir até a jogada { $moves }
open-setup = Começar de novo
not-saved = Não foi salvo: o armazenamento deste navegador está cheio ou bloqueado.
not-saved-briefly = Não salvo: sem espaço.
hide-warning = Ocultar o aviso
save-as-file = Salvar como arquivo
save-and-clear-out = Salvar tudo e apagar { $count } das partidas antigas
save-and-clear-out-up-to = Salvar tudo e apagar até { $count } das partidas antigas
clear-out-hint = As partidas terminadas mais antigas são apagadas. Os resultados continuam valendo na classificação.
is-file-saved = O arquivo foi salvo?
look-for-file = Primeiro procure este arquivo no seu aparelho. Depois que as partidas antigas forem apagadas, as jogadas só estarão nele.
save-again = Salvar o arquivo de novo
file-is-saved = Tenho o arquivo: apagar partidas
cleared-out = Todas as partidas estão no arquivo, então guarde-o. Partidas terminadas antigas que foram apagadas: { $count }.
nothing-to-clear-out = Todas as partidas estão no arquivo. Não havia partidas terminadas antigas para apagar.
kept-both = Esta partida também mudou em outra aba. As duas versões estão em Minhas partidas.
restored-counts = Partidas adicionadas: { $added }. Já existentes: { $known }.
restored-damaged = Ilegíveis, mas guardadas: { $count }.
restored-results = Resultados de partidas apagadas adicionados: { $count }.
damaged-results = Resultados que não podem ser lidos: { $count }.
undo-import = Desfazer importação
import-undone = A importação foi desfeita.
no-room-for =
    { $count ->
        [1] Não há espaço para { $count }. Ela está só no arquivo.
       *[other] Não há espaço para { $count }. Elas estão só no arquivo.
    }
backup-is-cut = Falta o fim do arquivo.
loading = Carregando…
ready-offline = Pronto para jogar sem internet
update-ready = Há uma nova versão.
update = Atualizar
update-loses-title = Algo não foi salvo
update-loses = Atualizar recarrega a página, e o que não foi salvo se perde. Salve antes como arquivo ou apague partidas para abrir espaço.
update-anyway = Atualizar mesmo assim
install = Instalar
install-title = Ponha o Hjørne na Tela de Início
install-share = Toque em Compartilhar no navegador. Se não vir o botão, toque antes em •••.
install-add = Role para baixo e escolha “Adicionar à Tela de Início”.
install-why = O navegador pode esquecer um site, e as partidas dele, após uma semana sem visitas. Com o app instalado, isso não acontece.
install-awake = Antes do iOS 18.4, o app instalado não consegue manter a tela acesa durante uma partida.
install-carry = O app instalado tem o seu próprio armazenamento. Para levar suas partidas, salve-as aqui como arquivo e abra-o lá, em Minhas partidas.

## Files, links and pictures

games-as-file = Salvar tudo como arquivo
games-from-file = Abrir um arquivo
file-hint = O arquivo contém todas as suas partidas, pessoas e ajustes, como cópia de segurança ou para outro aparelho. Você também pode abrir, arrastar ou colar um registro .blksgf.
paste-link = Colar um link
paste-hint = Cole o link de uma partida, o texto de um registro .blksgf ou jogadas de Duo como 55t6/99t4.
link-or-record = Link ou registro
open = Abrir
share = Compartilhar
share-game = Compartilhar a partida
link = Link da partida
send-link = Enviar link
copy-link = Copiar link
link-hint = O link contém a partida inteira. Envie um após cada jogada para jogar com alguém, ou leia o código para continuar em outro aparelho.
link-copied = Link copiado.
link-not-copied = O navegador não conseguiu copiar o link. Copie-o do campo abaixo.
qr-code = Código QR do link
record-file = Registro (.blksgf)
picture-file = Imagem ({ $kind })
after-move = Após a jogada { $number }
game-added = A partida foi adicionada a Minhas partidas.
moved-on = Sua cópia da partida avançou.
move-replaced = A última jogada foi desfeita, e outra foi feita. Sua cópia tem a nova.
game-known = Você já tem esta partida, com todas estas jogadas.
branched = Esta partida é diferente da sua cópia. As duas versões estão em Minhas partidas.
version-number = Versão { $number }
game-annotated = Sua cópia da partida ganhou variantes ou notas.
link-has-main-line = Um link contém só a linha principal, sem variantes, comentários nem revisão. Um registro inclui também as variantes e os comentários.
without-variations = As variantes que começam antes da posição montada ficam de fora.
unshown-variations = Algumas variantes não podem ser mostradas, mas continuam no registro.
without-early-moves = As jogadas anteriores à posição montada não são mostradas.
games-refused = Não adicionadas: { $count }. Partida { $number }: { $why }
games-left = Ainda no arquivo: { $count }.
add-more = Adicionar mais { $count }
refused = Não foi aberto, e nada mudou. { $why }
one-file = Abra um arquivo de cada vez.
is-empty = Está vazio.
no-game = Não contém registro de partida, link nem cópia de segurança.
garbled = O texto está danificado ou não é uma partida do Hjørne.
cut-short = Falta o fim.
save-too-large = É grande demais. Uma partida salva pode ter até { $most } KB.
record-too-large = É grande demais. Um registro pode ter até { $most } MB.
backup-too-large = É grande demais. Uma cópia de segurança pode ter até { $most } MB.
too-many-preset-changes = A posição montada tem mais de { $most } alterações.
unknown-charset = A codificação “{ $name }” é desconhecida. Salve o registro em UTF-8, com CA[UTF-8].
wrong-charset = O texto não é { $name } válido. Salve o arquivo em UTF-8 num editor de texto. Se ele tiver CA[…], troque por CA[UTF-8].
too-deep = As variantes têm mais de { $levels } níveis de profundidade.
newer = Vem de uma versão mais nova. Atualize o Hjørne para abrir.
link-cut-short = O link está cortado. Copie-o inteiro ou peça a partida como arquivo.
link-changed = O link foi alterado ou cortado no caminho. Peça-o de novo.
nameless = O registro não diz de que jogo é.
unknown-game = O Hjørne não tem edição nem molde com o nome “{ $name }”.
player-count =
    { $count ->
        [1] O { $edition } não tem partida para { $count } jogador.
       *[other] O { $edition } não tem partida para { $count } jogadores.
    }
unreadable-move = Não é possível ler a jogada { $number }.
illegal-move = A jogada { $number }, do { $paint }, é inválida: { $rule }
unreadable-code = A jogada { $number }, “{ $code }”, não é uma jogada de quatro caracteres.
illegal-code = A jogada { $number }, “{ $code }”, é inválida: { $rule }
illegal-preset = Uma peça do { $paint } na posição montada é inválida: { $rule }

## The study board

study = Estudar
study-board = Tabuleiro de estudo
study-name = Nome do estudo
study-of =
    { $count ->
        [0] Estudo sem jogadas
        [one] Estudo de { $count } jogada
       *[other] Estudo de { $count } jogadas
    }
pieces = Peças
moves = Jogadas
move-of = Jogada { $number } de { $count }
move-in-variation = Variante, jogada { $number }
before-first-move = Início
named = { $name }: { $what }
move-called = { $paint }, { $piece }, em { $cells }
first-move = Ir para o início
previous-move = Jogada anterior
next-move = Próxima jogada
last-move = Ir para o fim
previous-variation = Variante anterior
next-variation = Próxima variante
autoplay = Reproduzir as jogadas
play-on = Jogar daqui
place-to-vary = Coloque uma peça para abrir uma linha.
more-moves = Mais jogadas: { $count }
comment = Comentário
promote = Promover a variante
delete-line = Apagar esta jogada e as seguintes
undelete-line = Recuperar as jogadas apagadas
move-numbers = Número da jogada nas peças
mark-brilliant = Ótima jogada
mark-good = Boa jogada
mark-interesting = Jogada interessante
mark-doubtful = Jogada duvidosa
mark-bad = Jogada ruim
mark-blunder = Péssima jogada
too-large-to-keep = Esta árvore tem mais de { $most } KB e é grande demais para Minhas partidas. Você pode percorrê-la, mas não acrescentar nada.
too-large-to-change = A alteração não foi feita: uma partida salva pode ter até { $most } KB.
openings = Aberturas
show-book = Mostrar o livro de aberturas
book-hint = As jogadas com um número são do livro de aberturas.
out-of-book = Esta posição não está no livro de aberturas.
no-book = Não há livro de aberturas para este modo de jogar.
book-failed = Não foi possível carregar o livro de aberturas. Verifique a conexão e tente de novo.
whose-games = De quem são as partidas
games-from-here = Partidas a partir daqui: { $count }.
won-drawn-lost = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }.
no-own-games = As partidas que você terminar aparecerão aqui, com as jogadas e os resultados.
engine = Motor
best-moves = Melhores jogadas
who-gets-what = Quem fica com o quê
owners-hint = Um pontinho mostra quem deve ficar com a casa. Quanto maior, mais certo.
counts-as-help = A partida não terminou, então isto conta como ajuda.
margins-hint-ahead = Cada número prevê com quantos pontos { $name } terminará à frente do melhor rival. Toque em uma jogada para fazê-la.
margins-hint-alone = Cada número prevê quanto vai faltar para colocar tudo. Toque em uma jogada para fazê-la.
positions-searched = Posições analisadas: { $count }
has-stopped-thinking = Parou após um minuto.
think-on = Pensar de novo
waits-for-review = Está esperando a revisão terminar.
no-moves-left = Nenhuma cor pode colocar peças.
solved-win = Resolvido: com jogo perfeito, vitória de { $name } por { $points }.
solved-draw = Resolvido: com jogo perfeito, é empate.
solved-alone = Resolvido: com jogo perfeito, a pontuação é { $score }.
set-up-position = Montar uma posição
set-up-from-here = Montar daqui
set-up-hint = Toque em uma cor para ver as peças dela. Toque em uma peça do tabuleiro para removê-la.
piece-is-beneath = Outra peça se apoia nessa.
finish-position = Posição
clear-board = Limpar o tabuleiro
remove-piece = Remover: { $piece }
on-turn = Quem joga
turn-passes = { $paint } não pode jogar, então começa o { $next }.
cannot-place = { $paint } não pode colocar nenhuma peça.
study-it = Estudar esta posição
play-it-out = Jogar até o fim
opponents-level = Nível do computador
game-for = { $edition } para { $count }: { $form }
practice = Treino
practise-mistakes = Treinar meus erros
my-mistakes-due = Treinar meus erros ({ $count })
mistakes-of-due = Treinar erros: { $name } ({ $count })
nothing-to-practise = Revise uma partida, e os erros dela voltam aqui como desafios.
position-of = Posição { $number } de { $count }
find-best = Encontre a melhor jogada para o { $paint }. A peça vazada foi a da partida.
checking-move = Verificando a jogada…
try-lost = Essa perde cerca de { $points }. Tente outra.
is-the-best = Essa é a melhor jogada.
is-as-good = Essa fica a um ponto ou menos da melhor.
answer-is = A jogada tracejada é melhor: { $cells }.
show-answer = Ver a solução
move-cost = A jogada { $number } custou a { $name } cerca de { $points }.
practised = Acertos de primeira: { $solved } de { $count }.
misses-come-back = As posições que você errou voltam em outros dias, em Aprender.

## The review

review = Revisão
stop-review = Parar
resume-review = Continuar a revisão
chart-of-leads = A previsão após cada jogada: pontos à frente do melhor adversário no fim.
chart-of-solitaire = A previsão após cada jogada: quanto vai faltar no fim para colocar tudo.
costliest = As jogadas que mais custaram
no-costly-moves = A revisão não encontrou nenhuma jogada que tenha custado grande coisa.
count-of-points =
    { $count ->
        [0] { $count } pontos
        [0.5] { $count } ponto
        [one] { $count } ponto
       *[other] { $count } pontos
    }
next-move-cost = A próxima jogada parece custar a { $name } cerca de { $points }. A tracejada parece melhor: { $cells }.
reason-bonus = Ela mantém a chance de colocar todas as peças e ganhar o bônus.
reason-single = Ela mantém a chance de terminar com a menor peça, pelo bônus extra.
reason-piece = Ela deixa lugar para a peça listrada, que senão nunca mais vai caber.
reason-last-place = Ela salva a peça listrada. Senão, { $name } pode responder em “!”, e a peça não cabe mais.
reason-no-move = Ela deixa lugar para a jogada listrada. Senão, { $name } fica sem jogada.
reason-shut-out = Ela deixa { $name } sem jogada. Senão, a listrada continua possível.
reason-piece-block = Ela deixa { $name } sem lugar para a peça listrada.
reason-bigger = Ela coloca uma peça maior sem ceder espaço.
reason-centre = Ela chega mais perto do centro listrado.
reason-corner = Ela ocupa o canto marcado com “!”. Senão, { $name } pode responder dali e entrar na área listrada.
reason-break-in = Ela impede a resposta marcada com “!”, com a qual { $name } entra na área listrada.
reason-cut-off = Ela mantém um caminho para a área listrada. Senão, { $name } pode responder em “!” e fechá-lo.
reason-area = Ela põe a área listrada ao alcance em duas jogadas.
reason-keep-out = Ela mantém { $name } fora da área listrada por pelo menos duas jogadas.
reason-area-later = Se { $name } responder em “!”, a área listrada continua ao alcance em duas jogadas.
reason-keep-out-later = Se { $name } responder em “!”, a área listrada lhe fica fechada por mais duas jogadas.
reason-first = Ela deixa { $name } a uma jogada da área listrada, e todos os adversários mais longe.
reason-urgent = Ela ocupa as casas listradas antes de { $name }. A jogada feita podia esperar.
reason-covered = Ela impede a resposta marcada com “!”, com a qual { $name } cobre o que está listrado.
reason-safe-cubes = Ela deixa mais cubos no topo que ninguém pode cobrir em seguida. As listras mostram onde.
reason-covers = Ela cobre mais cubos dos outros. As listras mostram onde.
reason-room = Ela deixa menos lugar para { $name }: o espaço listrado fica fora de alcance.
next-move-shines = A próxima jogada, com a estrela, é o melhor momento de { $name }: cerca de { $points } melhor que a jogada óbvia.
best-moment = Melhor momento: jogada { $number }
accuracy = Precisão: { $percent }%
looks-even = Previsão: partida equilibrada.
look-level = Previsão: quase empate entre { $names } na liderança.
looks-ahead = Previsão: { $name } à frente por cerca de { $points }.
won-by = Vitória de { $name } por { $points }.
was-drawn = Terminou em empate.
shared-first-place = { $names } dividiram o primeiro lugar.
start-review = Revisar a partida
review-hint = A revisão avalia cada jogada e acrescenta uma linha melhor onde houve perda de pontos.
nothing-to-review = Não há jogadas para revisar.
chart-of-two = O gráfico prevê, após cada jogada, quem vai terminar à frente e por quantos pontos.
mean-loss = Perda média: { $points }
grade-best = Melhor jogada
grade-good = Boa jogada
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
inaccuracies =
    { $count ->
        [0] { $count } imprecisões
        [one] { $count } imprecisão
       *[other] { $count } imprecisões
    }
count-of-mistakes =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
blunders =
    { $count ->
        [0] { $count } erros graves
        [one] { $count } erro grave
       *[other] { $count } erros graves
    }
graded = Jogada { $number }: { $grade }.
