"""The evaluation that was learned by self-play, for games with dice and games for four."""
