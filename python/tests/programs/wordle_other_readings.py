"""A right Wordle that takes the other reading of every open point, asks for N first, and offers another game."""

import getpass
import string


def read_dictionary(file_name):
    with open(file_name) as file:
        return [line[:-1].lower() for line in file]


def enter_a_word(word_type, num_letters):
    ask = getpass.getpass if word_type == "secret" else input
    return ask(f"Enter the secret {num_letters}-letter {word_type} word:\n").lower()


def is_it_a_word(input_word, dictionary_list):
    return input_word in dictionary_list


def enter_and_check(word_type, dictionary_list):
    word = enter_a_word(word_type, WORD_LENGTH)
    if len(word) == WORD_LENGTH and is_it_a_word(word, dictionary_list):
        return word
    negation = "" if word == "" or is_it_a_word(word, dictionary_list) else "NOT"
    print("you entered a", len(word), "letter word that is", negation, "in the dictionary.\nPlease try again")
    return enter_and_check(word_type, dictionary_list)


def compare_words(player, secret):
    global remaining_alphabet, in_secret_word_correct_spot, in_secret_word_somewhere, not_in_secret_word
    right = [player[spot] for spot in range(WORD_LENGTH) if player[spot] == secret[spot]]
    spare = [wanted for guessed, wanted in zip(player, secret) if guessed != wanted]
    cells = []
    for guessed, wanted in zip(player, secret):
        if guessed != wanted and guessed in spare:
            spare.remove(guessed)
            cells.append(f"({guessed})")
        else:
            cells.append(guessed if guessed == wanted else "_")
    remaining_alphabet = [letter for letter in remaining_alphabet if letter not in player]
    tried = set(string.ascii_lowercase) - set(remaining_alphabet)
    in_secret_word_correct_spot = sorted({*in_secret_word_correct_spot, *right})
    in_secret_word_somewhere = sorted(tried & set(secret) - set(in_secret_word_correct_spot))
    not_in_secret_word = sorted(tried - set(secret))
    return [" ".join(cells), len(right)]


def play(words):
    allowed = int(input("How many tries does the guesser get to find the word? "))
    secret = enter_and_check("secret", words)
    input("Hand over the keyboard, then press Enter.")
    guesses = set()
    while len(guesses) < allowed:
        guess = enter_and_check("player", words)
        guesses.add(guess)
        if guess == secret:
            print(f"CONGRATS! You won using {len(guesses)} attempt{'s' * (len(guesses) > 1)}.")
            return
        final, count = compare_words(guess, secret)
        print(f"{final}   ({count}/5)")
        print("green:", ", ".join(in_secret_word_correct_spot) or "none", "| yellow:", *in_secret_word_somewhere)
        print("grey:", "-".join(not_in_secret_word), "| unused:", "".join(remaining_alphabet).upper())
    print(f"You already used #{allowed} attempts.\nBetter luck tomorrow! It was {secret}.")


if __name__ == "__main__":
    WORD_LENGTH = 5
    dictionary = read_dictionary(input("Name of the dictionary file: "))
    while input("Ready to play? (yes/no) ") == "yes":
        remaining_alphabet = list(string.ascii_lowercase)
        in_secret_word_correct_spot, in_secret_word_somewhere, not_in_secret_word = [], [], []
        play(dictionary)
