"""Floors for accuracy on real cards. The figures themselves are in the model card."""

from tests.benchmarks.real_cards import MAIN_SETS, judge_video, score_photos


def test_nine_in_ten_photographed_cards_are_certain_and_none_is_wrong(real_data):
    scores = [score_photos(real_data / "photos" / name) for name in MAIN_SETS]
    assert [card for score in scores for card in score.wrong] == []
    assert sum(score.certain for score in scores) >= 0.9 * sum(score.cards for score in scores)


def test_videos_are_right_or_else_ask(real_data):
    verdicts = [judge_video(table) for table in sorted((real_data / "videos").glob("*.toml"))]
    assert "wrong" not in verdicts
    assert verdicts.count("right") >= 4
