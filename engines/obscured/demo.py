"""A hunt late in a sleepless night, told as the commands that made it."""

TITLE = "The House on Tallow Lane"
SCRIPT = """
time 04:00
add Marlowe side=party level=3 strength=12 dexterity=14 durability=16 awareness=12 core=durability ht_bonus=1 load=60
add Odette side=party level=3 strength=8 dexterity=12 durability=12 intellect=17 awareness=14 charm=12 \
core=intellect load=68
add Tobias side=party level=3 strength=16 dexterity=10 durability=14 intellect=8 awareness=10 ht_bonus=2 load=105 ward=1
add Wren side=party level=2 strength=9 dexterity=17 durability=10 awareness=15 charm=14 core=dexterity load=30
add Lodger x2 max_hp=12 ht=11 strength=12 dexterity=12
add Landlady max_hp=48 ht=13 dexterity=14 awareness=16 charm=18 core=charm hidden=yes
note The lodgers of number nine have stopped casting shadows. The trail began before dawn. public=yes
wait 19h
scene effort=strenuous
wait 1h
scene effort=normal
fatigue trauma @wren
damage 6 @marlowe
wait 3h20m
scene oppressive=yes
"""
