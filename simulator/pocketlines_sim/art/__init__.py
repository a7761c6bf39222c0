"""What a panel's layout and art are made with. Each game's own are in its folder in `games`.

Only arithmetic and square roots are used, which every computer rounds alike.
"""
