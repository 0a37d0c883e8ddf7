"""What a bot needs: the words that fit, copies to branch on, pickles for other processes, and reading from threads."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
import weasel_words as ww

RHYMES = ["fight", "light", "might", "night"]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def test_a_game_gives_the_words_that_fit_and_not_its_secret():
    wordle = ww.Wordle("night", dictionary=[*RHYMES, "crane"])
    wordle.guess("fight")
    assert wordle.candidates == ["light", "might", "night"]
    for hangman in [ww.Hangman(5, cheat="off", dictionary=RHYMES), ww.Hangman(secret="night", dictionary=RHYMES)]:
        hangman.guess("t")
        assert hangman.candidates == RHYMES
    assert ww.Wordle(dictionary=["Élève"], language="fr").candidates == ["élève"]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize(
    ("start", "guesses"),
    [
        (ww.Wordle, ["xylyl", "crane", "moist"]),
        (lambda: ww.Wordle(cheat="greedy", answers=iter(RHYMES), hard=True), ["fight", "light", "might"]),
        (lambda: ww.Hangman(6), "eaz"),
        (lambda: ww.Hangman(level="easy", whole_word=True), "eai"),
        (lambda: ww.Hangman(secret="Pop goes"), "pzo"),
    ],
)
def test_a_copy_plays_on_by_itself_as_the_original_would(duplicate, start, guesses):
    game = start()
    game.guess(guesses[0])
    with pytest.raises(ww.Refused):
        game.guess("?")
    game.notes = ["mine"]
    twin = duplicate(game)
    replies = [twin.guess(guess) for guess in guesses[1:] if not twin.over]
    assert (type(twin), twin.notes, game.guesses) == (type(game), ["mine"], 1)
    assert [game.guess(guess) for guess in guesses[1:] if not game.over] == replies
    game.give_up()
    twin.give_up()
    assert duplicate(game).word == twin.word == game.word is not None


def test_a_pickled_game_needs_no_file():
    Path("words.csv").write_bytes("word,other\nélève,chats\nétude,chien\n".encode("cp1252"))
    game = ww.Wordle(dictionary="words.csv", encoding="windows-1252", column="word", language="fr")
    saved = pickle.dumps(game)
    Path("words.csv").unlink()
    assert pickle.loads(saved).candidates == ["élève", "étude"]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_a_list_keeps_its_spellings_weights_language_and_likelihoods(duplicate):
    words = duplicate(ww.WordList({"Élève": 3, "étude": 1}, language="fr"))
    assert (list(words), words.weight("eleve"), "ETUDE" in words) == (["élève", "étude"], 3, True)
    clues = ["crane=-y--g"]
    assert ww.assist_wordle(clues, dictionary=duplicate(ww.WordList.accepted())) == ww.assist_wordle(clues)


def reply_to_light(game):
    return game.guess("light")


def test_a_pool_of_processes_takes_games():
    with ProcessPoolExecutor(2) as pool:
        replies = pool.map(reply_to_light, [ww.Wordle(secret, dictionary=RHYMES) for secret in ["light", "night"]])
        assert list(replies) == ["ggggg", "-gggg"]


def test_threads_can_read_a_game_and_guess_while_the_host_thinks():
    game = ww.Wordle(cheat="perfect")
    with ThreadPoolExecutor(2) as pool:
        guesses = [pool.submit(game.guess, word) for word in ["fuzzy", "immix"]]
        counts_seen = {game.guesses}
        while not all(guess.done() for guess in guesses):
            counts_seen.add(len(copy.copy(game).clues))
    assert counts_seen <= {0, 1, 2}
    assert dict(game.clues) == {"fuzzy": guesses[0].result(), "immix": guesses[1].result()}
