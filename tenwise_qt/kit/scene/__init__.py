"""A game's scene, the stage that its renderer draws on, and the views that show it."""
