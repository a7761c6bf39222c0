AVERAGES = (15, 24, 24)


def remark(history):
    return ""
