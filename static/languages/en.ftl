### The English catalogue, from which the others are translated. docs/languages.md says how.
###
### A message with several arguments lists them above itself, in the order in which the program gives them.

## The language, and what shows before the game has started

# The language’s own name for itself, as the list of languages shows it.
language-name = English
# The locale in which the browser is to write dates, numbers and lists.
intl-locale = en-GB
boot-loading = Loading…
boot-failed = The game could not be loaded. Check the connection, and try again.
boot-crashed = Something went wrong. Saved games are safe.
boot-old = This browser is too old for the game. It needs Safari 16.4, Chrome 97 or Firefox 102, with WebAssembly on.
boot-reload = Reload

## Names

# A colour also names whoever plays it. These are used within sentences, and get a capital where they stand alone.
blue = blue
yellow = yellow
red = red
green = green
purple = purple
orange = orange
# The pictures. Each also names a player who has typed no name.
fox = Fox
owl = Owl
frog = Frog
cat = Cat
bear = Bear
rabbit = Rabbit
penguin = Penguin
pig = Pig
# Such as “Guest (red)”.
# Arguments: $name, $detail
qualified = { $name } ({ $detail })
# Two pieces of the 3D edition, which are each other’s mirror image.
left-screw = Left screw
right-screw = Right screw
# For screen readers. $letter is the Latin letter that the piece looks like.
# Arguments: $letter, $size
piece-of-squares =
    { $size ->
        [1] 1 square
       *[other] { $letter } shape, { $size } squares
    }
# Arguments: $letter, $size
piece-of-triangles =
    { $size ->
        [1] 1 triangle
       *[other] { $letter } shape, { $size } triangles
    }
# Arguments: $letter, $size
piece-of-cubes = { $letter } shape, { $size } cubes
# Two whole sentences, one after the other.
# Arguments: $first, $second
sentence-pair = { $first } { $second }
# The six editions. All but the first are names on boxes.
edition-original = Original
edition-duo = Duo
edition-trigon = Trigon
edition-junior = Junior
edition-solid = 3D
edition-to-go = To Go

## The first screen, the menu and the settings

motto = Corner to corner, never edge to edge
new-game = New game
start-game = Start the game
# A button. A verb.
play = Play
play-again = Play again
go-on = Continue
unfinished-is-kept = Your unfinished game is kept under My games.
which-edition = Edition
# A button that shows the editions.
other-games = Other games
for-the-youngest = For the youngest
players = Players
# Arguments: $fewest, $most
player-range = { $fewest }–{ $most } players
count-of-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
minutes = { $count } min
# Arguments: $least, $most
minute-range = { $least }–{ $most } min
# Labels the choice of seating, such as two teams.
how-to-play = Form of game
more-choices = More
play-together = Together
against-computer = Against the computer
learn = Learn
which-level = Level
# Who sits where in the next game.
lineup = Line-up
add-computer = Add a computer
# A button: this player is not in the next game.
take-out = Take out of the game
tap-a-face = Tap the face of everyone who plays.
no-room = Four can play. Tap one of them to make room.
# Arguments: $edition, $count, $names
sitting-out = { $edition } is for { $count }. Sitting out: { $names }.
with-friend = With a friend far away
friend-hint = { $names }: on another device. You send a link after each move.
seat-of = Where player { $number } sits
which-picture = Picture
no-picture = No picture
which-colour = Colour
colour-number = Colour { $number }
who-begins = Who begins
begins = { $name } begins
draw-lots = Draw lots
kind-of-score = Score
standard-score = Standard
standard-score-hint = Points for what you place, and any bonus.
simple-score = Simple
simple-score-hint = Points for what you place, with no bonus.
around-table = Around the table
around-table-hint = For a tablet lying flat: everyone has a place that faces them.
free-start = Start anywhere
free-start-hint = Any free start will do. Otherwise each colour has its own.
# “Start anywhere” is switched off.
own-starts = Fixed starts
bottom-edge = Bottom edge
left-edge = Left edge
top-edge = Top edge
right-edge = Right edge
colour-each = A colour each
colour-each-hint = Everyone plays for themselves.
teams = Two teams
teams-hint = Players 1 and 3 against 2 and 4.
shared-colour = Share a colour
shared-colour-hint = You take turns with the fourth colour. It counts for nobody.
one-takes-two = One takes two
one-takes-two-hint = Player 1 has two colours, and gets their mean.
two-colours-each = Two colours each
two-colours-each-hint = Each has two colours, and gets their sum.
# One player alone.
solitaire = Solitaire
solitaire-hint = You play all four colours. Can you place every piece?
short-game = Short game
short-game-hint = One of each piece.
# A form of Junior.
doubles = Double pieces
doubles-hint = Two of each piece, as in the box.
# The shape that a 3D game is built inside.
which-plan = Plan
tower = Tower
# The name of a plan.
corner = Corner
# The name of a plan: a staircase.
steps = Steps
pyramid = Pyramid
plan-hint = You build inside this shape. What shows from above scores.
menu = Menu
# A button in a game’s menu: to the first screen.
first-screen = Home
settings = Settings
close = Close
done = Done
# To the screen before.
back = Back
end-game = End the game now
language = Language
language-missing = That language could not be loaded. Try again when the device is online.
browsers-language = As in the browser
theme = Appearance
automatic = Auto
# A theme.
light = Light
dark = Dark
symbols = A symbol on each colour
# Kinds of help on the board, which can be switched off.
aids = Aids
junior-aids = Aids in Junior
anchors = Dot where I can build
dimming = Dim pieces that fit nowhere
fitting = A tap turns the piece to fit
coordinates = Coordinates
tempo = Computers’ pace
slow = Slow
# A pace, between slow and quick.
usual = Usual
quick = Quick
snapping = Snap to legal spots

## People

people = People
who-plays = Who is playing?
everyone = All { $count }
guest = Guest
new-person = New person
no-people = Add those who play here. Each gets a face, a colour and aids of their own, and a place in the standings.
people-hint = Tap someone to change their name, looks or aids, or to merge or remove them.
name = Name
names-hint = A picture is enough. For several people, put commas between the names.
favourite-colour = Favourite colour
aids-of = Aids for { $name }
change-person = Change this person
# A button. A verb.
save = Save
remove = Remove
merge = Merge
# Arguments: $one, $other
have-met = { $one } and { $other } have been in the same game, so they may be two people.
merge-anyway = Merge anyway
team = Team { $number }
merge-hint = Who is { $name } the same as? That person gets all the games.
merge-with = Merge with { $name }
name-is-taken = There is already someone called { $name }.
roster-is-full = There is room for { $most } people. Remove or merge someone first, or play as a guest.
was-removed = { $name } is removed. The games are kept.
# Arguments: $gone, $kept
was-merged = The games of { $gone } now belong to { $kept }.
# Arguments: $most, $count
people-left-out = There is room for { $most } people. Names left out: { $count }. Their games are kept.
roster-is-damaged = The list of people was damaged. It is set aside, and mended from the names in the games.
file-roster-is-damaged = The file’s list of people is damaged. The names are taken from its games.
file-roster-is-too-large = The file’s list of people is larger than the limit of { $most } MB. The names are taken from its games.
is-same-person = Is this the same person?
on-this-device = On this device
in-link-or-file = In the link or file
same-person = Yes, the same
someone-else = No, someone else
# In this message and the next five, $names is a list of names, or their number if they are many.
all-the-same = Yes to all: { $names }
people-added = New people: { $names }.
people-recognised = The same people as here: { $names }.
people-renamed = New names: { $names }.
people-merged = Merged: { $names }.
people-edited = New picture, colour or aids: { $names }.
# Arguments: $number, $name
seat-called = Seat { $number }: { $name }
seat-number = Seat { $number }

## Computer players

# The computer’s levels, from the weakest. Each is also that player’s name. Keep them short and friendly.
sprout = Sprout
learner = Learner
buddy = Buddy
trickster = Trickster
expert = Expert
master = Master
legend = Legend
# A choice beside the levels: the computer adapts to the player.
match-me = Match me
starts-gently = The computer starts gently, at level { $level } of 7, and follows the results.
matches-you = The computer plays at level { $level } of 7, to match your games so far.
# Arguments: $level, $name
matches-person = The computer plays at level { $level } of 7, to match { $name }.
# $level is a level’s name.
plays-next-as = Next game, the computer is { $level }.
network-missing = The computer could not load a file. Check the connection.
network-damaged = The computer has a damaged file. Go online to replace it.
engine-loading = The computer is still loading a file that it needs.
robot = Computer
person = Person
who-is = Who plays as player { $number }
take-over-hint = Whoever takes over a seat gets its result, marked as played with help.
thinking = Thinking…
paused = Paused
pause = Pause
finish-at-once = Finish now
only-computers = Only computers can still move.
is-decided = The scores are final. Only the shared colour can move.
try-while-waiting = You can try your pieces while you wait.
not-yet = Wait for your turn.
# A button that asks for a good move.
hint = Hint
computer-failed = The computer player is not answering.
try-again = Try again

## Head starts, time, series, and playing by link

head-start = Head start
head-start-of = Head start for { $name }
head-start-hint = In points, from 0 to { $most }.
head-start-limit = A head start is a whole number of points, from 0 to { $most }.
would-have-evened = A head start would have evened your last games: { $shares }.
use-head-start = Use it
time = Time
# No clock is used.
no-time = Off
hourglass = Hourglass
clock = Clock
hourglass-hint = It is turned for each move. When it runs out, you only get a reminder.
clock-hint = A side that runs out of time places no more.
time-for-turn = For each turn
time-for-side = For each side
increment = Added with each move
seconds = { $count } s
time-stands = The time stands still.
time-is-up = The sand has run out. Time to place a piece?
has-timed-out = Time is up for { $names }.
series = Series
open-series = No end
best-of-three = Best of 3
best-of-five = Best of 5
# A series in which each player begins one game.
start-each = One start each
# In these, $score is such as 2–1.
# Arguments: $name, $score
leads = { $name } leads { $score }
# Arguments: $names, $score
partners-lead = { $names } lead { $score }
# Arguments: $names, $score
share-lead = { $names } share the lead, { $score }
# Nobody leads the series.
is-level = Tied at { $score }
# Arguments: $name, $score
takes-series = The series goes to { $name }, { $score }
# Arguments: $names, $score
share-series = { $names } share the series, { $score }
series-ends-level = The series ends tied at { $score }
new-series = New series
# Arguments: $number, $length
game-of = Game { $number } of { $length }
game-number = Game { $number } in a row
# $standing is one of the messages from “leads” to “is-level”.
# Arguments: $standing, $games, $length
after-games = { $standing } after game { $games } of { $length }
# A computer has taken a person’s seat.
stands-in = { $level } is playing
by-link = By link
by-link-hint = On another device. You send a link after each move.
plays-by-link = Plays by link
waiting-for = Waiting for { $name }.
send-to = Send to { $name }
copy-for = Copy the link for { $name }
maybe-by-link = Playing with a friend by link?
invites-you = { $name } invites you to play
# The three steps of a game by link.
invitation-move = On your turn, place a piece.
invitation-send = Then send a link back, in any chat.
invitation-open = Open the link that you get, and play on.
choose-seat = Choose your seat
who-is-here = Who plays here?
who-is-here-hint = The others then move on their own devices, and you send each other links.
all-are-here = We share this device
move-is-copied = The link is copied. Paste it in a message.

## Playing. The line of news is narrow on a phone, so keep its sentences short

board = Board
hand = Your pieces
# For screen readers.
scores = Scores
turn-left = Turn left
turn-right = Turn right
# Mirrors a flat piece.
flip = Flip
# Lays a 3D piece on another side.
tip = Tip over
next-here = Next way it fits here
view-left = Turn the view left
view-right = Turn the view right
# The button with a tick.
confirm = Place the piece
undo = Undo
redo = Redo
more-pieces = More pieces
nudge-pad = Arrow buttons
up = Up
down = Down
# A direction.
left = Left
# A direction.
right = Right
next-spot = Next spot that fits
previous-spot = Previous spot that fits
# Arguments: $piece, $count
copies = { $piece }, { $count } left
without-room = { $piece }, fits nowhere
your-turn = Your turn
your-turn-with = Your turn with { $paint }
your-turn-shared = Your turn with shared { $paint }
# The colour that three players take turns to place.
shared = Shared
# A colour that can place no more.
out = finished
pick-piece = Pick a piece, and drag it to the board.
pick-or-draw = Pick a piece, or draw its shape on the board.
pick-first-piece = Pick a piece, and lay it over a ring.
pick-piece-for-own-ring = Pick a piece, and lay it over the ring in your colour.
show-where = Show on the board where it should go.
it-fits = It fits! Place it with the tick.
it-fits-click = It fits! Click to place it.
# Which of the ways that a piece fits. Room is short.
# Arguments: $number, $count
fit-number = { $number } of { $count }
it-fits-in-ways = It fits! Tap it again for another way.
it-fits-in-ways-click = It fits! Click to place it, or try another way.
next-way = Another way it fits here
no-such-shape = No piece has that shape. Draw through each of its cells.
not-in-hand = That piece is not in your hand.
whole-board = Show the whole board
back-to-own = Back to your own pieces
pick-first = Pick a piece first.
fits-nowhere = This piece fits nowhere now.
lot-fell-on = The lot fell on { $name }.
# Other messages take this one as $pieces.
count-of-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
# Said kindly of a player who can place no more.
# Arguments: $name, $pieces
has-no-room = { $name } placed { $pieces }! Now there is no more room.
# Arguments: $names, $pieces
have-no-room = { $names } placed { $pieces } between them! Now there is no more room.
has-no-start = { $name } has no room to start this time.
has-placed-all = { $name } has placed every piece!
shared-is-done = The shared colour has finished.
took-back = Took back the move by { $name }.
resumed = The game is on again.
refused-turn = It is not this colour’s turn.
refused-piece = That is no piece in hand, or it is off the board.
refused-occupied = Another piece is in the way.
refused-start = Your first piece must cover a ring.
refused-own-start = Your first piece must cover the ring in your colour.
refused-edge = Never edge to edge with your own colour.
refused-corner = It must touch your own colour corner to corner.
refused-outside = Every cube must be inside the plan.
refused-gap = There must be no gap beneath a cube.
refused-solid-start = Your first piece must stand on the table, against another piece.
refused-face = The piece must touch your own colour face to face.
pieces-left = Pieces left
pieces-of = Pieces: { $name }
together = Together: { $score }

## The coach, hints and tips

coach = Coach
coach-for = Coach for player { $number }
take-advice = Try the coach’s move
corners-only = Corner to corner only.
bigger-fits = A bigger piece fits. Play the big ones first.
get-nearer = You can get nearer the centre.
keep-more-corners = You can have more corners to build from.
close-more-corners = You can close more of their corners.
show-more-cubes = More of your colour can show from above.
cover-more-cubes = You can cover more of their cubes.
keep-more-footholds = You can have more places to build on.
take-more-footholds = You can leave them fewer places to build on.
hint-plain = How about this? Press the tick to place it.
hint-centre = How about this? It heads for the centre.
hint-covers = How about this? It covers their cubes.
hint-blocks = How about this? It leaves them fewer corners.
hint-crowds = How about this? It leaves them fewer places to build on.
hint-big = How about this? No bigger piece fits.
hint-opens = How about this? It gives you more corners.
hint-spreads = How about this? It gives you more places to build on.
# Room is the part of the board that a colour can still get to.
reach = Show each colour’s room
reach-hint = A tint shows who can get there first, and dots who can soon.
sounds = Sounds and vibration
read-aloud = Read aloud
read-aloud-hint = A voice says the names and what to do.
no-voice = This device has no voice for this language, so nothing is read.
# Read aloud on the first screen, before the names of its buttons.
what-to-play = What do you want to play?
beginners-tips = Beginners’ mistakes, and tips
mistake-edge = Own pieces edge to edge
mistake-big = Big pieces kept too long
mistake-home = Building only near one’s start
mistake-hidden = Building where it will not show
mistake-block = Forgetting that others can block
big-first = Play the big pieces early, and save the smallest for the end.
head-for-centre = Head for the centre.
build-on-top = Build where your colour shows from above, and cover theirs.
keep-corners = Keep several corners open, and close theirs.
keep-footholds = Keep several places to build on, and take theirs.
worse = Worse
better = Better
big-left = Left for last, these seldom find room
small-left = These fit in small gaps
at-home = Easily shut in
at-centre = Room on every side
one-corner = One corner to go on from
many-corners = Too many to close
about-coach = The coach points these out during a game. Switch it on at a player’s seat, or under Players in the menu.

## The end of a game

# $count is how many players are named. Room is short: only the names are ever cut.
# Arguments: $names, $count
wins =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
draw = It’s a draw!
solved = Every piece placed!
game-over = Game over
ended-early = Ended early
well-played = Well played, everyone!
final-scores = Final scores
counting = Counting…
skip-counting = Skip the counting
# It counts cells, not pieces.
# Arguments: $placed, $all
placed-of = { $placed } of { $all } placed
# The score as the boxed game’s rules count it, such as −10. Room is short.
box-score-of = Box score { $score }
simple-score-of = Simple score { $score }
# This and the next follow “scoring-squares” or “scoring-triangles”.
box-score-rule = The box counts −1 for each that is left.
simple-score-rule = The simple score is how many are left.
squares-left =
    { $count ->
        [one] { $count } square left
       *[other] { $count } squares left
    }
triangles-left =
    { $count ->
        [one] { $count } triangle left
       *[other] { $count } triangles left
    }
count-of-pieces-left =
    { $count ->
        [one] { $count } piece left
       *[other] { $count } pieces left
    }
seen-from-above = Seen from above
all-placed = Every piece placed
smallest-last = The smallest last
mean-of-two = Two colours count as their mean.
counts-for-nobody = Shared { $paint } counts for nobody.
rematch = Rematch
send-result-hint = Send the result, so that everyone sees how it ended.
counts-for-none = Fewer than half of the pieces were placed, so the game counts for nobody.
played-on-not-counted = This game was played on from another one, so it counts in no standings.
set-up-not-counted = This game began from a set-up position, so it counts in no standings.
first-without-head-start = First without the head start: { $names }.
# $names may be one player or several.
ran-out-of-time = { $names } ran out of time.
with-help = With help
# On the card of a game that was played on from another, or began from a set-up position.
not-counted = Not in the standings
# The compliments. Each stands beneath a player’s name, and must suit a player of any gender. Room is short.
praise-personal-best = A personal best!
praise-five-squares = All five-square pieces placed!
praise-six-triangles = All six-triangle pieces placed!
praise-four-cubes = All four-cube pieces placed!
praise-most-pieces = The most pieces of anyone!
praise-crossed = Right across the board!
praise-highest = At the very top of the building!
praise-last-piece = Placed the game’s last piece!
praise-big-start = Began with three big pieces!
praise-met-everyone = Met every other colour!
praise-middle = Reached the very middle!
praise-pieces = { $pieces } placed!
praise-took-part = Thanks for playing!
gold-star-against = Gold star against { $level }
silver-star-against = Silver star against { $level }
# Arguments: $name, $level
first-win = { $name } beat { $level } for the first time!
# Arguments: $name, $level
first-win-without-help = { $name } beat { $level } with no help for the first time!
next-level = Next up: { $level }.
top-of-ladder = That is the top of the ladder!

## What only a screen reader says

piece-in-hand = The piece in hand
fits-at = Fits at { $cells }.
does-not-fit-at = Does not fit at { $cells }.
# $what is such as “Blue: F shape, 5 squares”.
# Arguments: $what, $cells
placed-at = { $what }, at { $cells }.
on-the-board = On the board
has-not-begun = { $paint } has not begun.
# Arguments: $paint, $cells
covers = { $paint } covers { $cells }.
can-go-on-from = Can build from { $cells }.
next-legal = Next legal placement
previous-legal = Previous legal placement
move-up = Move the piece up
move-right = Move the piece right
move-down = Move the piece down
move-left = Move the piece left

## Lessons and puzzles

learn-to-play = Learn to play
learn-basics = Learn to play in two minutes
learn-edition = Learn to play { $edition }
learn-differences = Learn what differs in { $edition }
# Arguments: $number, $count
step-of = Step { $number } of { $count }
skip-step = Skip this step
start-again = Start again
next = Next
play-a-game = Play a game
# A move was right.
correct = Right
incorrect = Wrong
tap-until-in-dashes = Tap it again, until it lies in the dashes.
try-the-dashes = That was allowed too. Now try the dashed place.
teach-start = Start in a corner. Drag the piece there.
teach-corner = Lay the next piece corner to corner with your own.
teach-edge = Never edge to edge. Move it so that only corners touch.
teach-others = Other colours may touch. Lay it against yellow.
teach-twist = Flip and turn the piece until it fits the dashes.
teach-fit = A quicker way: pick the piece, and tap where it should go.
teach-draw = Or just draw the shape, in one line along the dashes.
teach-block = Yellow has one corner to build from. Cover it!
teach-count = Place the last piece that fits.
teach-rings = Start on any free ring. A piece turns six ways.
teach-tip = A tip against a side is a corner too. Try it.
teach-table = Start on the table, against yellow. Drag the piece there.
teach-face = Lay the next piece face to face with your own.
teach-gap = Move it so that every cube rests on something.
teach-standing = Tip the piece over, so that it stands up.
teach-next-fit = Step through the ways it fits here, until it is in the dashes.
teach-view = Turn the view, and build behind the wall.
teach-height = The number is how high your piece reaches. Build to the top: 4.
teach-cover = Only what shows from above counts. Cover yellow!
taught-start = The first piece covers a corner of the board.
taught-corner = Each new piece touches your own at a corner.
taught-edge = Your own pieces never share an edge.
taught-others = Other colours may be touched anywhere.
taught-twist = Any piece can be turned and flipped.
taught-fit = A tap turns the piece to fit. Tap again for another way.
taught-draw = Draw a piece’s shape, and it comes by itself.
taught-block = Yellow is blocked, and passes from now on. It can happen to you too.
taught-count = Nobody can move. Each square placed is a point, and the most points wins.
taught-rings = Trigon starts on the rings, and not in the corners.
taught-tip = A tip may touch your own colour anywhere. The rest is as usual.
taught-table = Your first piece stands on the table, against another if there is one.
taught-face = Each new piece shares a face with your own.
taught-gap = No gaps, and nothing outside the glass.
taught-standing = Any piece can be turned and tipped over.
taught-next-fit = That button shows each way the piece fits in one place.
taught-view = The buttons turn the view, and so does a swipe.
taught-height = A cube at the top of the glass gets a ring. Nobody can cover it.
taught-cover = Each cube of yours seen from above is +1, and each piece left is −1.
puzzles = Puzzles
puzzle-of-today = Today’s puzzle
puzzle-number = Puzzle { $number }
no-streak = Solve one each day, and keep a streak
solved-today = Solved today
solved-yesterday = Solved yesterday. Make it two in a row!
days-in-a-row = { $days } days in a row
keep-streak = { $days } days in a row. Keep it going!
all-puzzles = All puzzles
# The Learn screen, and a person’s page.
the-path = The path
summit = The strongest
back-to-path = To the path
who-is-learning = Who is learning?
step-done = done
step-skipped = skipped
stars-in-all = Stars: { $count }
offer-progress = Someone has been learning here as a guest. Was it you, { $name }?
take-progress = Yes, keep it for me
leave-progress = No
progress = Progress
characters-beaten = Opponents beaten
level-over-time = Level over time
no-level-yet = Games against the computer, and puzzles, draw a line here.
streak-length = Days in a row with the day’s puzzle: { $count }
best-games = Best games
# How a chapter’s idea showed in its game. Each number is at least 1.
idea-corners = Pieces that you laid corner to corner: { $count }.
idea-big = You played the biggest size in { $count } of your first five moves.
idea-centre = You reached the centre with piece number { $number }.
idea-free-corners = The most free corners that you had at once: { $count }.
idea-block = Corners that you took from your opponents: { $count }.
idea-slip = Times that you slipped through a wall: { $count }.
idea-single-saved = You saved the single square to the very end.
idea-single-used = You kept the single square until move { $number }.
idea-ending = Squares that you placed in your last three moves: { $count }.
idea-cubes = Your cubes that show from above: { $count }.
idea-unused = This chapter’s trick did not show this time. Look for it in your next game!
# Arguments: $solved, $count
solved-of = { $solved } of { $count } solved
easy = Easy
medium = Medium
hard = Hard
next-puzzle = Next puzzle
puzzle-rating = Your puzzle rating
puzzles-failed = The puzzles could not be loaded. Check the connection, and try again.
puzzle-theme-star = Reach the star
puzzle-theme-block = Block
puzzle-theme-slip = Slip through
puzzle-theme-order = The right order
puzzle-theme-corner = Keep a corner
puzzle-theme-bonus = Bonus
# A small piece is right, although a larger one fits.
puzzle-theme-quiet = Quiet move
puzzle-theme-ending = Win the ending
right-move = That’s it!
# The chapters of the path.
chapter-corners = Corner to corner
chapter-big-first = Big pieces first
chapter-centre = Head for the centre
chapter-keep-corners = Keep corners open
chapter-block = Block
chapter-slip-through = Slip through
chapter-single-square = Save the single square
chapter-ending = Win the ending
# What a challenge or a puzzle asks for.
goal-star = Cover the star.
goal-stars = Cover all the stars.
goal-reach = Reach the star with as few pieces as you can.
goal-slip = Slip through the wall, and cover the star.
goal-all = Place all your pieces.
goal-bonus = Place all your pieces, with the smallest last.
goal-keep = Keep room for your next piece, whatever the opponent does.
goal-block = Stop the opponent from reaching the star.
goal-win = Finish with the most points.
your-colours = You are { $paints }.
piece-limit = Pieces you may use: { $count }.
# For a screen reader, what the pictures of a goal and the marks of a hint show.
pieces-needed = Pieces needed: { $count }.
best-lead = Best possible lead: { $points }.
stars-at = Stars: { $cells }.
marked-piece = Marked piece: { $piece }.
ring-at = Ring: { $cell }.
stars-earned = Stars: { $count } of 3
# The three steps of a hint in a challenge or a puzzle.
hint-piece = Try the marked piece.
hint-corner = Lay it so that it covers the ring.
hint-move = Lay it in the dashes.
hint-went-back = Let’s go back a little.
# Why a try has failed.
missed-star = You can no longer cover that star.
no-room-left = There is no room left for this.
single-too-early = Save the smallest piece for last.
star-taken = The opponent got to the star.
not-ahead = That is not enough to win.
# How to get more stars.
can-use-fewer = It can be done with fewer pieces.
can-win-by-more = You can win by more.
try-without-hints = Without a hint, you get three stars.
refuted = After this reply, you can no longer win.
puzzle-solved = Solved!
solved-with-help = Do it another day with no hint to mark it as solved.

## The rules page

rules = Rules
aim = Get as many of your pieces onto the board as you can, and leave the others no room.
# By the rules.
allowed = Allowed
not-allowed = Not allowed
what-you-need = What you need
need-original = A board of 20 × 20 squares, and four colours. Each colour has 21 pieces of one to five squares, 89 squares in all.
need-duo = A board of 14 × 14 squares, and two colours. Each colour has 21 pieces of one to five squares, 89 squares in all.
need-trigon = A hexagon of 486 triangles, and four colours. Each colour has 22 pieces of one to six triangles, 110 triangles in all.
need-junior = A board of 14 × 14 squares. For two players, each colour has two each of 12 simple shapes, 88 squares in all. In the short game, and for three or four, it has one of each.
need-to-go = A board of 14 × 14 squares, and four colours. Each colour has 12 pieces, 44 squares in all.
ours-junior = The short game, with one of each piece, and Junior for three and four are Hjørne’s own design. The box is for two, with two of each piece.
ours-to-go = This board and these pieces are Hjørne’s own design, made for a phone.
set-up = Set-up
start-in-corner = Choose colours, and agree who begins. Your first piece must cover a free corner of the board.
start-on-ring = Choose colours, and agree who begins. Your first piece must cover a free start, marked with a ring.
two-rules = The two rules
rule-corner = Each new piece must touch your own colour at a corner.
rule-edge = It must never touch your own colour along an edge.
corner-to-corner = Corner to corner
edge-to-edge = Edge to edge
not-touching = Not touching
others-may-touch = Other colours may touch anywhere
tip-against-side = A tip against a side counts as a corner
# A heading: whose turn it is, and what they do.
turns = Turns
turns-text = Play goes clockwise, one piece each turn. You may turn and flip a piece, but once placed it stays. If you can place a piece, you must. If you cannot, you pass. The game ends when nobody can place.
scoring = Scoring
scoring-squares = Each square placed is a point.
scoring-triangles = Each triangle placed is a point.
scoring-bonus = Placing every piece gives +15, and +5 more if the smallest was the last. The highest score wins, and equal scores share the place.
scoring-box = The box counts what is left as minus instead, with the same bonuses. The order is the same, and the result shows both.
scoring-simple = With the simple score there is no bonus, and the result also shows how much is left.
scoring-junior = The most points wins, and equal points share the place. The result also shows how much is left.
example-left = These two are left:
example-last = All placed, this one last:
player-counts = Two, three or four players
for-one = Alone, you play all four colours, and try to place every piece.
for-two = Two players take two colours each, and add up their scores. Each colour has its own turn, and its own corners to build on.
for-two-junior = Two players take a colour each.
for-three = Three players take a colour each, and take turns to place the fourth, which counts for nobody. Or one takes two colours and gets their mean; that mean is Hjørne’s own rule.
for-three-trigon = Three players take a colour each, on a smaller board.
for-four = Four players take a colour each. In two teams, those opposite each other add up their scores.
solid-aim = Build together, and have as much of your colour as you can on top at the end.
need-solid = A colour each, for two to four players. Each colour has 11 pieces of two to four cubes. Pieces can be turned any way, but not mirrored: the two screws are different pieces.
solid-differs = This edition follows the box, and differs from the others: pieces touch by faces and not by corners, and a player who is blocked is out for good.
solid-start = Choose a plan to build inside. Its size depends on how many play. The first piece goes anywhere on the table. Every other colour’s first piece must stand on the table, and touch a placed piece with a face.
solid-rules = The three rules
face-to-face = Face to face
over-gap = Over a gap
outside-plan = Outside the plan
solid-turns = Play goes clockwise, one piece each turn. If you can place a piece, you must. If you cannot, you are out, even if room opens later. The game ends when everyone is out.
solid-scoring = Look from straight above. Each cube of your colour that you see is +1, and each piece left in your hand is −1. The highest score wins, and equal scores share the place.
solid-example = 7 seen from above, and these two left:
solid-controls = Choose a piece, and point at a column in either view: it drops to where it rests. The buttons turn it, tip it over, and step through the ways it fits there. Swipe to turn the building. From above, a number shows how high the piece would reach, and a ring marks a column that is full.
solid-keys = Arrows and Enter choose, move and place. R turns, F tips, N steps through the ways it fits, and V turns the view.
controls = Controls
by-touch = Touch
by-touch-text = Drag a piece to the board, tap it and then a corner, or draw its shape on the board. Turn and flip it with the buttons, and place it with the tick.
by-mouse = Mouse
by-mouse-text = Click a piece, and click again to place it. The wheel turns it, and a right click flips it.
by-keyboard = Keyboard
by-keyboard-text = Arrows and Enter choose, move and place. R turns, F flips, N finds the next spot that fits, Esc puts the piece back, and Ctrl+Z undoes.
questions = Usual questions
how-many = How many can play?
how-many-answer = Two to four, and Duo is for two. Any seat can be a computer. The Original, Trigon and To Go can also be played alone.
two-or-three = How do two or three play?
two-or-three-answer = In the Original and To Go, two take two colours each. Three take one each, and take turns with the fourth. In Duo and 3D, everyone has one colour.
who-wins = Who wins?
who-wins-answer = Whoever has the most points when nobody can place: all that you place counts, and the standard score has a bonus for placing everything, except in Junior. In 3D, whoever shows most from above, less the pieces left.
what-age = From what age?
what-age-answer = Seven and up. Nothing needs reading, and Junior has simpler pieces for younger children.
which-differ = How do the editions differ?
which-differ-answer = The Original is the large board. Duo is a short duel from the middle. Trigon has triangles. Junior has fewer, simpler pieces. To Go is small enough for a phone. In 3D you build upwards, face to face.
credit = Bernard Tavitian made Blokus, which came out in 2000. Stefan Kögl made the 3D game, as Rumis. Blokus is a trademark of Mattel. Hjørne is an independent project, not made or endorsed by Mattel.

## Standings and ladders

standings = Standings
period = Period
today = Today
this-weekend = This weekend
last-weekend = Last weekend
last-days = { $count } days
all-time = All time
no-standings = No finished games here yet.
standings-hint = Tap a name for the head-to-head figures: won, drawn and lost against that player. A game that was given up before half of the pieces were placed counts for nobody.
who = Player
# A column’s heading. Keep it short.
games = Games
# A column’s heading: the number of games won. Keep it short.
won = Won
against = Against { $name }
# A ladder shows which of the computer’s levels a person has beaten in an edition.
ladders-of = Ladders: { $name }
gold-star-hint = A gold star is for finishing ahead of a computer in a whole game, with no help.
silver-star-hint = A silver star is for doing so with help: a hint, undo, the coach, the study board’s engine, a head start, a computer as your partner or in your seat, or a person or weaker level moving for your opponent.
ladder-details = Details
# Arguments: $wins, $games
wins-of = Won { $wins } of { $games }
best-score = best { $score }
# The best sum of two or four colours.
# Arguments: $count, $score
best-with-colours = best with { $count } colours { $score }
# $margin is a number of points.
beaten-by = Beaten, by { $margin } at best
not-beaten = Not beaten
try-level = Try { $level }
# Arguments: $first, $now
level-moved = The level has gone from { $first } to { $now }
other-editions = Not played yet

## Stored games, installing and updating

my-games = My games
no-games = No games yet. Each one that you start is kept here.
move-number = Move { $number }
show-more = Show more
search = Search
search-hint = Name, edition or date
anyone = Anyone
any-edition = Any edition
# Whether a game is finished.
state = State
any-state = Any state
# Choices of a filter: which games are listed.
in-progress = In progress
finished = Finished
games-found = Games found: { $count }
show-all = Show all
delete = Delete
games-deleted =
    { $count ->
        [1] The game is deleted.
       *[other] { $count } games are deleted.
    }
only-undo = There is no room in Recently deleted, so Undo is the only way back.
recently-deleted = Recently deleted
recently-deleted-count = Recently deleted ({ $count })
deleted-hint = A deleted game is kept for { $days } days, unless its room is needed.
games-evicted = The storage is full. Games removed early from Recently deleted: { $count }.
days-left = Days left: { $days }
bring-back = Bring back
brought-back = The game is back under My games.
damaged = This game cannot be read
damaged-is-kept = It is kept as it is.
download-raw = Download it
open-beginning = Open up to move { $moves }
open-setup = Start it again
not-saved = Not saved: this browser’s storage is full or blocked.
not-saved-briefly = Not saved: no room.
hide-warning = Hide the warning
save-as-file = Save as a file
save-and-clear-out = Save all, clear out { $count } of the old games
save-and-clear-out-up-to = Save all, clear out up to { $count } of the old games
clear-out-hint = The oldest finished games go. Their results still count in the standings.
is-file-saved = Is the file saved?
look-for-file = Look for this file on your device first. Once the old games are cleared out, it has the only copy of their moves.
save-again = Save the file again
file-is-saved = I have the file: clear out
cleared-out = All games are in the file, so keep it. Old finished games cleared out: { $count }.
nothing-to-clear-out = All games are in the file. There were no old finished games to clear out.
kept-both = This game was also changed in another tab. Both versions are under My games.
# Arguments: $added, $known
restored-counts = Games added: { $added }. Already here: { $known }.
restored-damaged = Unreadable, but kept: { $count }.
restored-results = Results of cleared games added: { $count }.
damaged-results = Results that cannot be read: { $count }.
undo-import = Undo import
import-undone = The import is undone.
no-room-for = No room for: { $count }. They are only in the file.
backup-is-cut = The end of the file is missing.
loading = Loading…
ready-offline = Ready to play offline
update-ready = A new version is ready.
update = Update
update-loses-title = Something is not saved
update-loses = Updating reloads the page, and what is not saved is then lost. Save it as a file first, or make room by deleting games.
update-anyway = Update anyway
install = Install
install-title = Put Hjørne on the Home Screen
install-share = Tap the browser’s Share button. If you cannot see it, tap ••• first.
install-add = Scroll down, and choose Add to Home Screen.
install-why = The browser may forget a site, and its games, after a week without a visit. An installed app is not forgotten.
install-awake = Before iOS 18.4, the installed app cannot keep the screen on during a game.
install-carry = The installed app has storage of its own. To bring your games along, save them as a file here, and open it there under My games.

## Files, links and pictures

games-as-file = Save all as a file
games-from-file = Open a file
file-hint = The file holds all your games, people and settings, as a spare copy or for another device. You can also open, drop or paste a .blksgf record.
paste-link = Paste a link
paste-hint = Paste a link to a game, the text of a .blksgf record, or Duo moves such as 55t6/99t4.
link-or-record = Link or record
# A button. A verb.
open = Open
# A button. A verb.
share = Share
share-game = Share the game
link = Link to the game
send-link = Send link
copy-link = Copy link
link-hint = The link holds the whole game. Send one after each move to play with a friend, or scan the code to go on with another device.
link-copied = The link is copied.
link-not-copied = The browser would not copy the link. Copy it from the field below.
qr-code = QR code of the link
# A record is a game’s moves, as a file.
record-file = Record (.blksgf)
picture-file = Picture ({ $kind })
after-move = After move { $number }
game-added = The game is added to My games.
# The stored game has gained the moves of one that was opened.
moved-on = Your copy of the game has moved on.
# A friend’s link has another move in place of one that an earlier link had.
move-replaced = The last move was taken back, and another was made. Your copy has the new one.
game-known = You already have this game, with all of these moves.
branched = This game differs from your copy. Both versions are under My games.
# On the card of a game that is kept beside another copy of it.
version-number = Version { $number }
game-annotated = Your copy of the game has gained variations or notes.
link-has-main-line = A link holds the main line alone. Variations, comments and the review stay behind: a record has the variations and comments too.
without-variations = Variations that begin before the set-up position are left out.
unshown-variations = Some variations cannot be shown, but are kept for the record.
without-early-moves = Moves before the set-up position are not shown.
# Arguments: $count, $number, $why
games-refused = Not added: { $count }. Game { $number }: { $why }
games-left = Left in the file: { $count }.
add-more = Add { $count } more
# $why is a whole sentence, such as one of those below.
refused = It was not opened, and nothing has changed. { $why }
one-file = Open one file at a time.
is-empty = It is empty.
no-game = There is no game record, link or backup in it.
garbled = The text is damaged, or is not a Hjørne game.
cut-short = The end is missing.
save-too-large = It is too large. A saved game may have { $most } KB.
record-too-large = It is too large. A record may have { $most } MB.
backup-too-large = It is too large. A backup may have { $most } MB.
too-many-preset-changes = Its set-up position has more than { $most } changes.
unknown-charset = Its character set, “{ $name }”, is unknown. Save the record as UTF-8, with CA[UTF-8].
wrong-charset = Its text is not valid { $name }. Save the file as UTF-8 in a text editor. If it has CA[…], change that to CA[UTF-8].
too-deep = Its variations nest more than { $levels } deep.
newer = It comes from a newer version. Update Hjørne to open it.
link-cut-short = The link has been cut short. Copy all of it, or ask for the game as a file.
link-changed = The link has been changed or cut short on its way. Ask for it again.
nameless = The record does not say which game it is of.
unknown-game = “{ $name }” is not an edition or plan that Hjørne has.
# Arguments: $edition, $count
player-count = { $edition } has no game for { $count }.
unreadable-move = Move { $number } cannot be read.
# $rule is one of the “refused-” sentences.
# Arguments: $number, $paint, $rule
illegal-move = Move { $number }, by { $paint }, breaks a rule: { $rule }
# Arguments: $number, $code
unreadable-code = Move { $number }, “{ $code }”, is no four-character move.
# Arguments: $number, $code, $rule
illegal-code = Move { $number }, “{ $code }”, breaks a rule: { $rule }
# Arguments: $paint, $rule
illegal-preset = A piece set up for { $paint } breaks a rule: { $rule }

## The study board

# A button that opens a game on the study board. A verb.
study = Study
study-board = Study board
study-name = Name of the study
study-of =
    { $count ->
        [one] Study of { $count } move
       *[other] Study of { $count } moves
    }
pieces = Pieces
moves = Moves
# Arguments: $number, $count
move-of = Move { $number } of { $count }
move-in-variation = Variation, move { $number }
before-first-move = The start
# A name, and what is said of it.
# Arguments: $name, $what
named = { $name }: { $what }
# Arguments: $paint, $piece, $cells
move-called = { $paint }, { $piece }, on { $cells }
first-move = To the start
previous-move = Previous move
next-move = Next move
last-move = To the end
previous-variation = Previous variation
next-variation = Next variation
autoplay = Play the moves
play-on = Play on from here
place-to-vary = Place a piece to begin a line.
more-moves = More moves: { $count }
comment = Comment
# Moves it ahead of the other variations.
promote = Promote the variation
delete-line = Delete this move and those after it
undelete-line = Undo the deletion
move-numbers = Move numbers on the pieces
mark-brilliant = Very good move
mark-good = Good move
mark-interesting = Interesting move
mark-doubtful = Doubtful move
mark-bad = Bad move
mark-blunder = Very bad move
too-large-to-keep = This tree is over { $most } KB, which is too large for My games. You can look through it, but not add to it.
too-large-to-change = That change was not made: a saved game may have { $most } KB.
# A tab: the opening book’s moves, and how one’s own games went from the position.
openings = Openings
show-book = Show the opening book
book-hint = The moves with a figure are from the opening book.
out-of-book = This position is not in the opening book.
# The edition, the seating or the scoring has none.
no-book = There is no opening book for this way of playing.
book-failed = The opening book could not be loaded. Check the connection, and try again.
whose-games = Whose games
# How many of a person’s finished games reached the position.
games-from-here = Games from here: { $count }.
# Arguments: $won, $drawn, $lost
won-drawn-lost = Won { $won }, drawn { $drawn }, lost { $lost }.
no-own-games = Games that you finish will show here, with their moves and results.
# A tab: the computer’s analysis of the position.
engine = Engine
best-moves = Best moves
who-gets-what = Who gets what
owners-hint = A dot shows who is likely to get a cell. The larger, the surer.
# Beside the engine’s switches and the button that starts the review.
counts-as-help = The game is not over, so using this counts as help.
margins-hint-ahead = Each figure forecasts how many points { $name } will end ahead of the best opponent. Tap a move to play it.
margins-hint-alone = Each figure forecasts how much will be missing from placing everything. Tap a move to play it.
positions-searched = Positions searched: { $count }
has-stopped-thinking = It has stopped after a minute.
think-on = Think again
waits-for-review = It waits for the review to finish.
no-moves-left = No colour can place a piece.
# Arguments: $name, $points
solved-win = Solved: with best play, { $name } wins by { $points }.
solved-draw = Solved: with best play, it is a draw.
solved-alone = Solved: with best play, the score is { $score }.
set-up-position = Set up a position
set-up-from-here = Set up from here
set-up-hint = Tap a colour for its pieces. Tap a piece on the board to remove it.
piece-is-beneath = Another piece rests on that one.
# A tab, and under My games a position with no moves.
finish-position = Position
clear-board = Clear the board
remove-piece = Remove: { $piece }
# Which colour moves next.
on-turn = On turn
# Arguments: $paint, $next
turn-passes = { $paint } cannot place, so { $next } moves first.
cannot-place = { $paint } cannot place a piece.
study-it = Study this position
play-it-out = Play it out
opponents-level = The computer’s level
# Such as “Original for 4: Two teams”.
# Arguments: $edition, $count, $form
game-for = { $edition } for { $count }: { $form }
practice = Practice
practise-mistakes = Practise my mistakes
my-mistakes-due = Practise my mistakes ({ $count })
# Arguments: $name, $count
mistakes-of-due = Practise mistakes: { $name } ({ $count })
nothing-to-practise = Review a game, and its mistakes come back here as puzzles.
# Arguments: $number, $count
position-of = Position { $number } of { $count }
# The move that was played is drawn in outline.
find-best = Find the best move for { $paint }. The hollow one was played.
checking-move = Checking the move…
try-lost = That loses about { $points }. Try another.
is-the-best = That is the best move.
is-as-good = That is within a point of the best.
answer-is = The dashed move is better: { $cells }.
show-answer = Show the answer
# Arguments: $number, $name, $points
move-cost = Move { $number } cost { $name } about { $points }.
# Arguments: $solved, $count
practised = Right at the first try: { $solved } of { $count }.
misses-come-back = Those that were missed come back under Learn on later days.

## The review

# The computer’s judgement of a whole game. A button and a tab.
review = Review
stop-review = Stop
resume-review = Go on with the review
chart-of-leads = The forecast after each move: points ahead of the best opponent at the end.
chart-of-solitaire = The forecast after each move: how far from placing everything at the end.
costliest = The moves that cost most
no-costly-moves = The review found no move that cost anything to speak of.
# $count may end in ½. Other messages take this one as $points, after “by” or “about”.
count-of-points =
    { $count ->
        [0.5] { $count } point
        [one] { $count } point
       *[other] { $count } points
    }
# $points is “count-of-points”, and $cells a list of coordinates.
# Arguments: $name, $points, $cells
next-move-cost = The next move seems to cost { $name } about { $points }. The dashed one looks better: { $cells }.
# Each “reason-” message follows “next-move-cost”, and “it” is the dashed move. The board shows stripes and a “!”.
reason-bonus = It keeps the chance to place every piece and get the bonus.
reason-single = It keeps the chance to end with the smallest piece, for the extra bonus.
reason-piece = It makes room for the striped piece, which otherwise will never fit.
reason-last-place = It saves the striped piece. Otherwise { $name } can reply at “!”, and it will never fit.
reason-no-move = It leaves room for the striped move. Otherwise { $name } has no move left.
reason-shut-out = It leaves { $name } no move. Otherwise the striped one is still open.
reason-piece-block = It leaves { $name } no place for the striped piece.
reason-bigger = It places a bigger piece, and gives up no room for it.
reason-centre = It gets nearer the striped centre.
reason-corner = It takes the corner marked “!”. Otherwise { $name } can reply from there, and get into the striped area.
reason-break-in = It stops the reply marked “!”, which gets { $name } into the striped area.
reason-cut-off = It keeps a way to the striped area. Otherwise { $name } can reply at “!” and bar the way.
reason-area = It puts the striped area within two moves’ reach.
reason-keep-out = It keeps { $name } out of the striped area for at least two moves.
reason-area-later = If { $name } replies at “!”, it leaves the striped area within two moves’ reach.
reason-keep-out-later = If { $name } replies at “!”, it keeps them out of the striped area for two more moves.
reason-first = It leaves { $name } one move from the striped area, and every opponent further away.
reason-urgent = It takes the striped cells before { $name } can. The move that was played could have waited.
reason-covered = It stops the reply marked “!”, with which { $name } builds over what is striped.
reason-safe-cubes = It leaves more on top that nobody can cover next. The stripes show where.
reason-covers = It covers more of the others’ cubes. The stripes show where.
reason-room = It leaves { $name } less room: the striped space is then out of reach.
# Arguments: $name, $points
next-move-shines = The next move, with the star, is the best moment for { $name }: about { $points } better than the obvious move.
best-moment = Best moment: move { $number }
accuracy = Accuracy { $percent }%
looks-even = Forecast: an even game.
look-level = Forecast: { $names } about level at the top.
# Arguments: $name, $points
looks-ahead = Forecast: { $name } ahead by about { $points }.
# $name is a side, which may be several players. So it is in the forecasts, and in “solved-win” and “takes-series”.
# Arguments: $name, $points
won-by = { $name } won by { $points }.
was-drawn = It ended in a draw.
shared-first-place = { $names } shared first place.
start-review = Review the game
review-hint = The review grades each move, and adds a better line wherever one lost points.
nothing-to-review = There are no moves to review.
chart-of-two = The chart forecasts after each move who will end ahead, and by how many points.
mean-loss = Mean loss { $points }
grade-best = Best move
grade-good = Good move
grade-inaccuracy = Inaccuracy
# The review’s grades, from the best: best move, good move, inaccuracy, mistake, blunder.
grade-mistake = Mistake
grade-blunder = Blunder
inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
count-of-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
# $grade is one of the “grade-” messages.
# Arguments: $number, $grade
graded = Move { $number }: { $grade }.
