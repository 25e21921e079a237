"""The Discord bot: a caller of the live match that knows no game.

    client, commands -> reading -> table -> desk -> the log
                                         -> courier, threads -> Discord

A `table` is one match's task, and alone changes its `binding`. Everything is on disk before it is posted,
and is ticked off afterwards, so a restart goes on from wherever the last run was cut off.
"""
