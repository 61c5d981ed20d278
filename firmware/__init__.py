"""The game, its picture and its files. Nothing here touches a pin or a clock."""
