"""Finds plans that keep a format's rules, knowing nothing but what its drafts tell."""

from banrye.strategies import dice as rolls

Dice = rolls.Dice
