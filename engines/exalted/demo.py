"""A long day of rescues in a hot city, told as the commands that made it."""

TITLE = "The Burning Quarter"
SCRIPT = """
time 09:00
add Kesh side=party stamina=4 resistance=5 essence=4 conviction=4 willpower=7 armor="chain shirt" dexterity=4 \
dodge=4 parry=10 wits=3 awareness=3 weapon_speed=4 personal=19 peripheral=45
add Ilvane side=party stamina=3 resistance=2 specialty=1 essence=3 conviction=3 willpower=6 dexterity=5 dodge=5 \
parry=8 wits=4 awareness=4 personal=15 peripheral=36
add Dorrek side=party stamina=5 resistance=3 essence=3 conviction=2 armor="chain hauberk" dexterity=3 dodge=1 \
parry=11 wits=2 awareness=2 weapon_speed=6 health=0,1,1,1,2,2,2,2,4 personal=14 peripheral=33
add Saffi side=party stamina=3 resistance=3 essence=2 conviction=3 armor=lamellar jade=yes dexterity=3 dodge=3 \
parry=7 wits=3 awareness=2 personal=8 peripheral=20
add "Ash Captain" stamina=3 resistance=2 dexterity=3 dodge=2 parry=8 wits=3 awareness=2 armor=breastplate mortal=yes
add Looter x3 extra=yes dodge=1 parry=4
note Fire has taken the glassmakers' quarter. The circle will carry people out until they drop. public=yes
scene temperature=hot effort=strenuous harsh=1
wait 3h
"""
