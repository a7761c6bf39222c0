"""What screens are drawn with: sheets of art, tiles, text, menus and a game's board."""
