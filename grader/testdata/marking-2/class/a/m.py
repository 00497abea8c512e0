def sign(n):
    return (n > 0) - (n < 0)


def positive(n):
    return sign(n) == 1
