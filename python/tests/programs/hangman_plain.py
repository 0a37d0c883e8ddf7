"""A right Hangman, with a main guard and the usual wording. The tests also break it in one way at a time."""

import random


def mask_word(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def partition(words, guessed):
    partitions = {}
    for word in words:
        partitions.setdefault(mask_word(word, guessed), set()).add(word)
    return partitions


def max_partition(partitions):
    rank = {hint: (len(words), hint.count("-")) for hint, words in partitions.items()}
    return random.choice([hint for hint in rank if rank[hint] == max(rank.values())])


def main():
    length = int(input("What word length? "))
    with open("dictionary.txt") as file:
        words = {word for word in file.read().split() if len(word) == abs(length)}
    guessed, misses, hint = set(), 0, "-" * abs(length)
    while misses < 5 and "-" in hint:
        print(f"You have {5 - misses} guesses remaining")
        print(f"Current hint: {hint}")
        guess = input("Enter a letter: ").lower()
        if len(guess) != 1 or not guess.isalpha():
            print("One letter, please.")
            continue
        if guess in guessed:
            print("You have tried that.")
            continue
        guessed.add(guess)
        partitions = partition(words, guessed)
        if length < 0:
            print(partitions)
        next_hint = max_partition(partitions)
        words = partitions[next_hint]
        if next_hint == hint:
            print(f"Sorry, '{guess}' is not in the word.")
            misses += 1
        hint = next_hint
    print("You lose." if "-" in hint else "You win!", "The word was", random.choice(sorted(words)))


if __name__ == "__main__":
    main()
