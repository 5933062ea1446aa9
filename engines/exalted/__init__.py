"""Exalted, second edition: activity and armour fatigue, and tick combat."""
