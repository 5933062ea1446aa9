"""How a day and a battle look in Exalted, and their keys."""
