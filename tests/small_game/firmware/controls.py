UP, DOWN, LEFT, RIGHT, CENTRE, SW2, SW3 = (1 << bit for bit in range(7))
