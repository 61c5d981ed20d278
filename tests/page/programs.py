"""Small programs that a rewrite could get wrong. Each is main.py, or main.py and other files."""

import textwrap

START = "import time\n"
WAIT = "for _ in range(2): time.sleep_ms(1)"  # a loop that waits, written WAIT below

STOPS_ITERATING = """
    def first(items):
        WAIT
        return next(iter(items))
    try:
        first([])
    except Exception as error:
        print(type(error).__name__)
    """

_PROGRAMS = {
    "a loop at the top level": """
        n = 0
        while n < 3:
            time.sleep_ms(1)
            n += 1
            print(n)
        else:
            print("no break")
        """,
    "break, continue and else": """
        for n in range(5):
            time.sleep_ms(1)
            if n == 1: continue
            if n == 3: break
            print(n)
        else:
            print("never")
        print(n)
        """,
    "a test with an assignment in it": """
        items = [0, 2, 1]
        while (item := items.pop()) or not items:
            print(item)
            if not items: break
        """,
    "a function that waits and returns": """
        def slow(a, b=2, *more, **named):
            WAIT
            return a, b, more, named
        print(slow(1), slow(1, 3, 4, x=5), [slow(7)][0][0] + 1)
        """,
    "the order of arguments": """
        def slow(n):
            WAIT
            print("slow", n)
            return n
        print(slow(1) + slow(slow(2)) if slow(0) or slow(3) else slow(4))
        """,
    "recursion": """
        def down(n):
            WAIT
            return n and n + down(n - 1)
        print(down(4))
        """,
    "an exception through a wait": """
        def fail():
            try:
                WAIT
                raise ValueError("up")
            finally:
                print("tidied")
        try:
            fail()
        except ValueError as error:
            print(error)
        """,
    "an override of another file's method": {
        "main.py": """
            from engine import Game
            class Mine(Game):
                def _step(self):
                    WAIT
                    print("mine")
            Mine().update()
            """,
        "engine.py": """
            class Game:
                def update(self): self._step()
                def _step(self): print("theirs")
            """,
    },
    "a method that another file calls": {
        "main.py": """
            import music
            class Buzzer:
                def play(self):
                    WAIT
                    print("beep")
            Buzzer().play()
            music.tune(Buzzer())
            """,
        "music.py": "def tune(buzzer): buzzer.play()",
    },
    "a method that is found by a made-up name": {
        "main.py": """
            import events
            class Mine:
                def on_meal(self):
                    WAIT
                    print("yum")
            Mine().on_meal()
            events.tell(Mine(), "meal")
            """,
        "events.py": "def tell(it, event): getattr(it, 'on_' + event)()",
    },
    "a method that is found by its name": """
        class Mine:
            def go(self):
                WAIT
                print("went")
        Mine().go()
        getattr(Mine(), "go")()
        """,
    "super": """
        class A:
            def go(self):
                WAIT
                return "a"
        class B(A):
            def go(self):
                return super().go() + "b"
        print(B().go())
        """,
    "two methods of one name, and only one waits": """
        class A:
            def go(self):
                WAIT
                return "a"
        class B:
            def go(self): return (n for n in "bc")
        print(A().go(), list(B().go()))
        """,
    "a function that shares a built-in method's name": """
        def pop():
            WAIT
            return "mine"
        print(pop(), [1, 2].pop(), list([(n for n in "ab")].pop()))
        """,
    "a method that a built-in calls": """
        import io
        class Log(io.IOBase):
            def write(self, text):
                WAIT
                lines.append(bytes(text))
        lines = []
        Log().write(b"a")
        print("b", file=Log())
        print(lines)
        """,
    "special methods": """
        class Slow:
            def __init__(self):
                WAIT
                self.n = 3
            def __len__(self):
                WAIT
                return self.n
            def __enter__(self): return self
            def __exit__(self, *_): print("out")
        with Slow() as slow:
            WAIT
            print(len(slow))
        """,
    "a property and a static method": """
        class A:
            @property
            def size(self):
                WAIT
                return 3
            @staticmethod
            def make():
                WAIT
                return A()
        print(A.make().size)
        """,
    "a loop in a class's body": """
        class Table:
            squares = []
            for n in range(3):
                time.sleep_ms(1)
                squares.append(n * n)
        print(Table.squares)
        """,
    "a generator that waits": """
        def count():
            for n in range(3):
                time.sleep_ms(1)
                yield n
        for n in count(): print(n)
        print(sum(count()))
        """,
    "a function that returns a generator": """
        def squares():
            WAIT
            return (n * n for n in range(4))
        print(list(squares()))
        """,
    "a generator that calls a function that waits": """
        def slow(n):
            WAIT
            return n
        def both():
            yield slow(1)
            yield from [slow(2)]
        print(slow(0), list(both()))
        """,
    "comprehensions and a lambda": """
        def slow(n):
            WAIT
            return -n
        print([slow(n) for n in (1, 2)], sorted([1, 2], key=lambda n: slow(n)), slow(3))
        """,
    "a default and an f-string": """
        def slow():
            WAIT
            return 5
        def show(n=slow()): print(n)
        show()
        print(f"{slow()}!", slow())
        """,
    "a function as a value": """
        def slow(n):
            WAIT
            return n + 1
        same = slow
        print(same(1), list(map(slow, [2])), slow(3))
        """,
    "a decorator": """
        def twice(function):
            def both():
                WAIT
                return function(), function()
            return both
        @twice
        def slow():
            WAIT
            return 1
        print(slow())
        """,
    "a closure": """
        def outer():
            total = 0
            def add(n):
                nonlocal total
                WAIT
                total += n
            add(1)
            add(2)
            return lambda: total
        print(outer()())
        """,
    "a global": """
        n = 0
        def bump():
            global n
            WAIT
            n += 1
        bump()
        bump()
        print(n, "bump" in globals(), __name__)
        """,
    "a name that is defined twice": """
        def go():
            WAIT
            return "first"
        print(go())
        def go(): return iter("ab")
        print(list(go()))
        """,
    "a coroutine of its own": """
        async def task():
            WAIT
            return 1
        try:
            task().send(None)
        except StopIteration as end:
            print(end.args)
        """,
    "another file imports main": {
        "main.py": """
            SIZE = 3
            def slow():
                WAIT
                return 4
            if __name__ == "__main__":
                WAIT
                import other
            """,
        "other.py": "from main import SIZE, slow\nprint(SIZE, slow())",
    },
    "another file imports everything from __main__": {
        "main.py": """
            def slow():
                WAIT
                return 4
            print(slow())
            import other
            """,
        "other.py": "from __main__ import *\nprint(slow())",
    },
    "another file imports it by another name": {
        "main.py": """
            def slow():
                WAIT
                return 4
            print(slow())
            import other
            """,
        "other.py": "from __main__ import slow as quick\nprint(quick())",
    },
    "files": """
        import os
        with open("notes.txt", "w") as file:
            for n in range(3):
                time.sleep_ms(1)
                file.write(f"{n}\\n")
        with open("notes.txt", "r+") as file:
            file.write("x")
        with open("notes.txt", "a") as file:
            file.write("é")
        print([line for line in open("notes.txt")], os.stat("notes.txt")[6])
        os.rename("notes.txt", "other.txt")
        os.remove("other.txt")
        try:
            open("other.txt")
        except OSError as error:
            print(error.errno)
        """,
    "folders and the path": """
        import os, sys
        os.mkdir("made")
        os.chdir("made")
        with open("fresh.py", "w") as file:
            file.write("print('imported')")
        print(os.listdir())
        os.chdir("..")
        sys.path.append("made")
        import fresh
        """,
    "a library with a standard name": {
        "main.py": "import logging, copy\nprint(logging.MINE, copy.MINE)",
        "lib/logging.py": "MINE = 1",
        "lib/copy.py": "MINE = 2",
    },
}


def files_of(program):
    files = {"boot.py": ""} | ({"main.py": program} if isinstance(program, str) else program)
    return {
        path: (START + textwrap.dedent(code).replace("WAIT", WAIT)).encode()
        for path, code in files.items()
    }


PROGRAMS = {name: files_of(program) for name, program in _PROGRAMS.items()}
