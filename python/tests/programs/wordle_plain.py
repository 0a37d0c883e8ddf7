"""A right Wordle, with no main guard and the usual wording. The tests also break it in one way at a time."""

import string

WORD_LENGTH = 5


def read_dictionary(file_name):
    with open(file_name) as file:
        return [line.strip().lower() for line in file]


def enter_a_word(word_type, num_letters):
    return input(f"Enter the {num_letters}-letter {word_type} word: ").lower()


def is_it_a_word(input_word, dictionary_list):
    return input_word in dictionary_list


def enter_and_check(word_type, dictionary_list):
    while True:
        in_word = enter_a_word(word_type, WORD_LENGTH)
        known = is_it_a_word(in_word, dictionary_list)
        if known and len(in_word) == WORD_LENGTH:
            return in_word
        verb = "is" if known else "is not"
        print(f"You entered a {len(in_word)}-letter word that {verb} in the dictionary. Please try again!")


def compare_words(player, secret):
    final, in_correct_spot = "", 0
    for spot, letter in enumerate(player):
        if letter == secret[spot]:
            final, letters = final + letter, in_secret_word_correct_spot
            in_correct_spot += 1
        elif letter in secret:
            final, letters = final + f"({letter})", in_secret_word_somewhere
        else:
            final, letters = final + "_", not_in_secret_word
        if letter not in letters:
            letters.append(letter)
        if letter in remaining_alphabet:
            remaining_alphabet.remove(letter)
    return final, in_correct_spot


remaining_alphabet = list(string.ascii_lowercase)
in_secret_word_correct_spot = []
in_secret_word_somewhere = []
not_in_secret_word = []
words_list = read_dictionary("project4_dictionary.txt")
secret_word = enter_and_check("secret", words_list)
N = int(input("Input allowed number of attempts: "))
for attempts in range(1, N + 1):
    print(f"Enter your attempt #{attempts}")
    player_word = enter_and_check("player", words_list)
    final, count = compare_words(player_word, secret_word)
    print(f"Letters in the right spot: {count}")
    print(f"You guessed: {final}")
    print(f"In the correct spot:\n{in_secret_word_correct_spot}")
    print(f"In some spot:\n{in_secret_word_somewhere}")
    print(f"Not in the word:\n{not_in_secret_word}")
    print(f"Not yet tried:\n{remaining_alphabet}")
    if player_word == secret_word:
        print(f"Congrats you won using {attempts} attempt(s)")
        break
else:
    print(f"You already used {N} attempts. Better luck tomorrow!")
