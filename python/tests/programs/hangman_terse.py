"""A right Hangman in German, which wants capitals in its dictionary and shows a hint only when it changes."""

import random
import sys


def mask_word(wort, geraten):
    return "".join(zeichen if zeichen in geraten else "-" for zeichen in wort)


def partition(woerter, geraten):
    teile = {}
    for wort in woerter:
        teile.setdefault(mask_word(wort, geraten), set()).add(wort)
    return teile


def max_partition(teile):
    return max(teile, key=lambda muster: (len(teile[muster]), muster.count("-"), random.random()))


print("Wie viele Buchstaben?")
anzahl = int(sys.stdin.readline())
with open("C:\\Wörter\\liste.txt", encoding="utf-8") as datei:
    woerter = {zeile[:-1] for zeile in datei if len(zeile) - 1 == abs(anzahl)}
geraten, fehler, muster = set(), 0, "-" * abs(anzahl)
while fehler < 5 and "-" in muster:
    zeichen = input().upper()
    if len(zeichen) == 1 and zeichen.isalpha() and zeichen not in geraten:
        geraten.add(zeichen)
        teile = partition(woerter, geraten)
        neu = max_partition(teile)
        woerter = teile[neu]
        if anzahl < 0:
            print(len(woerter), "übrig")
        print("Nein." if neu == muster else list(neu))
        fehler += neu == muster
        muster = neu
sys.exit("Ende.")
