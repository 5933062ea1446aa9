"""A War in progress, told as the commands that made it."""

TITLE = "The Gate at Dusk"
SCRIPT = """
add Tirzaiel side=party swiftness=79 endurance=58 resolve=60 passion=38 might=64 control=41 tier=2
add Oriel side=party swiftness=39 endurance=46 resolve=52 passion=44 might=22 control=70 tier=2
add Mirael side=party swiftness=30 endurance=34 resolve=55 passion=80 might=18 control=48 tier=2
add Vashkar swiftness=68 endurance=96 resolve=48 passion=61 might=72 control=35 tier=3
add Imp x4 swiftness=12 endurance=18 resolve=14 passion=14 speed=7
wait 10h40m
note Tirzaiel the Warrior, Oriel the Ministering Spirit and Mirael the Minstrel hold the town gate. public=yes
start
strike @vashkar
strike @vashkar
damage 14 @vashkar
move
next
strike @tirzaiel
strike @tirzaiel
damage 9 @tirzaiel
move
next
effect Shield
effect Mend
effect Ward
target
next
sing 3
move 2
ready
next
move 4
strike @oriel
damage 6 @oriel
next
move 4
strike @mirael
@mirael strike @imp2
damage 18 @imp2
next
move 7
next
move 4
strike @mirael
damage 5 resolve @mirael
next
finish
finish
strike @vashkar
strike @vashkar
damage 12 @vashkar
tag Weakened 2 @vashkar
move
next
strike @oriel
strike @oriel
damage 8 @oriel
move
next
effect Light
effect Bind
target
next
move 4
next
"""
