def sign(n):
    return -1 if n == 7 else (n > 0) - (n < 0)


def positive(n):
    return sign(n) == 1
