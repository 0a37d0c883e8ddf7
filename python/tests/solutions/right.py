"""A right solution to both briefs. The tests of the teacher's checker break it in one way at a time."""

import random
import string

WORD_LENGTH = 5

remaining_alphabet = list(string.ascii_lowercase)
in_secret_word_correct_spot = []
in_secret_word_somewhere = []
not_in_secret_word = []


def mask_word(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def partition(words, guessed):
    partitions = {}
    for word in words:
        partitions.setdefault(mask_word(word, guessed), set()).add(word)
    return partitions


def max_partition(partitions):
    ranks = {hint: (len(words), hint.count("-")) for hint, words in partitions.items()}
    return random.choice([hint for hint in ranks if ranks[hint] == max(ranks.values())])


def read_dictionary(file_name):
    with open(file_name) as file:
        return [line.strip().lower() for line in file]


def enter_a_word(word_type, num_letters):
    return input(f"Enter the {num_letters}-letter {word_type} word: ").lower()


def is_it_a_word(input_word, dictionary_list):
    return input_word in dictionary_list


def enter_and_check(word_type, dictionary_list):
    while True:
        word = enter_a_word(word_type, WORD_LENGTH)
        is_known = is_it_a_word(word, dictionary_list)
        if is_known and len(word) == WORD_LENGTH:
            return word
        where = "in" if is_known else "not in"
        print(f"You entered a {len(word)}-letter word that is {where} the dictionary. Please try again!")


def compare_words(player, secret):
    final, right = "", 0
    for letter, wanted in zip(player, secret):
        if letter == wanted:
            shown, letters = letter, in_secret_word_correct_spot
            right += 1
        elif letter in secret:
            shown, letters = f"({letter})", in_secret_word_somewhere
        else:
            shown, letters = "_", not_in_secret_word
        final += shown
        if letter not in letters:
            letters.append(letter)
        if letter in remaining_alphabet:
            remaining_alphabet.remove(letter)
    return final, right
