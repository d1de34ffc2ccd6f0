from rules.settings import Activity, Settings


def test_switching_one_activity_off_leaves_the_others_on():
    for off in Activity:
        assert [each for each in Activity if not Settings(**{off: False}).allows(each)] == [off]
