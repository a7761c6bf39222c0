"""One file of facts for each board, named after its `board.board_id`, over shared drivers.

Private, but for what docs/adding-a-board.md tells a board file to use.
"""
