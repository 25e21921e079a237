"""Delivering each letter once, to its reader alone.

Every message is ticked off on disk after it is sent. If a kill or an error leaves it in doubt whether one
arrived, the channel is searched for it before it is sent again.
"""

import hashlib
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

import discord

from roundsmith.bot.binding import Notice, time_of
from roundsmith.bot.buttons import order_buttons, show_button
from roundsmith.bot.desk import Desk
from roundsmith.bot.letters import Letter
from roundsmith.bot.permissions import how_to_allow
from roundsmith.bot.reading import direct_channel, history, label
from roundsmith.bot.sending import FAILURES, Asker, attachment, parts_of
from roundsmith.chat.escaping import inert
from roundsmith.referee.messages import EVERYONE, HOST

OnDisk = Callable[[Callable[[], Any]], Awaitable[Any]]

_REFUSALS = (400, 403, 404)  # which no second try would change
_OPEN_THEM = "To open them: the server's name, Privacy Settings, Direct Messages."


class Courier:
    """`on_disk` runs the desk's work away from the event loop."""

    def __init__(self, client: discord.Client, desk: Desk, on_disk: OnDisk) -> None:
        self._client, self._desk, self._binding, self._on_disk = client, desk, desk.binding, on_disk
        self._sure: set[int] = set()  # the channels in which nothing is in doubt

    async def deliver(self, askers: Mapping[int, Asker]) -> None:
        """Goes on past a reader who cannot be reached, and raises that failure at the end."""
        failures: dict[object, Exception] = {}
        askers = dict(askers)
        while routes := [
            (route, letter)
            for letter in self._desk.letters()
            if (route := self._route(letter, askers)) not in failures
        ]:
            route, letter = min(routes, key=lambda entry: entry[0] != self._binding.channel)
            later = [other for way, other in routes if way == route and other is not letter]
            try:
                if not isinstance(route, Asker):
                    await self._post(letter, route, is_latest=not any(other.is_news for other in later))
                elif not await route.send(letter.text, letter.picture):
                    del askers[letter.about]
                    continue
            except FAILURES as error:
                failures[route] = error
            else:
                await self._on_disk(partial(self._desk.tick_off, letter))
        if failures:
            raise failures.get(self._binding.channel) or next(iter(failures.values()))

    async def delete_secrets(self) -> None:
        binding = self._binding
        channel = self._client.get_partial_messageable(binding.channel)
        for message in list(binding.to_delete):
            binding.deleted.add(message)
            try:
                await channel.get_partial_message(message).delete()
            except discord.NotFound:
                pass
            except discord.Forbidden:
                binding.deleted.discard(message)
                text = f"A secret is still in the channel. {how_to_allow('manage_messages')}"
                binding.tell(Notice(to=HOST, text=text))
            binding.to_delete.remove(message)
            await self._on_disk(self._desk.save)

    def _route(self, letter: Letter, askers: Mapping[int, Asker]) -> Asker | int | str:
        """Whoever is waiting for it, a channel, or a reader's direct messages."""
        binding, asker = self._binding, askers.get(letter.about)
        if letter.notice and letter.notice.thread:
            return letter.notice.thread
        if letter.to == EVERYONE or (binding.is_practice and letter.to in binding.players):
            return binding.channel
        is_theirs = asker and asker.user == binding.user_of(letter.to) and not binding.is_practice
        return asker if asker and is_theirs and letter.key not in binding.parts_sent else letter.to

    async def _post(self, letter: Letter, route: int | str, is_latest: bool) -> None:
        binding = self._binding
        if route == binding.channel:
            await self._send(binding.channel, letter, letter.text, is_latest and letter.is_news)
            return
        try:
            if isinstance(route, int):
                await self._send(route, letter, letter.text)
            elif (user := binding.user_of(route)) and not binding.is_practice:
                channel = await direct_channel(self._client, binding, user)
                await self._send(channel, letter, f"{label(binding)}\n{letter.text}")
        except discord.HTTPException as error:
            if error.status not in _REFUSALS:
                raise
            if isinstance(route, str):
                await self._keep_behind_button(letter)

    async def _keep_behind_button(self, letter: Letter) -> None:
        binding, is_hosts = self._binding, letter.to == HOST
        binding.parts_sent[letter.key] = len(parts_of(f"{label(binding)}\n{letter.text}"))
        binding.unseen.append(letter.kept())
        name = "The host" if is_hosts else inert(letter.to)
        prompt = f"{name}, I cannot send you direct messages. This button shows them to you alone."
        # The host is prompted only once, as the room could learn something from when the host gets a note.
        is_prompted = prompt in binding.warned or any(notice.text == prompt for notice in binding.notices)
        if not is_prompted:
            binding.tell(Notice(to=EVERYONE, text=prompt, is_prompt=True))
        if is_hosts:
            binding.warned.add(prompt)
        else:
            binding.warn_once(
                f"{name}'s direct messages are closed, so they get a button instead. {_OPEN_THEM}"
            )
        await self._on_disk(self._desk.save)

    async def _send(self, channel: int, letter: Letter, text: str, leads_on: bool = False) -> None:
        binding, parts = self._binding, parts_of(text)
        for index in range(binding.parts_sent.get(letter.key, 0), len(parts)):
            sent = None if channel in self._sure else await self._found(channel, parts[index])
            if sent is None:
                more = (
                    await self._trimmings(letter, parts[index], leads_on) if index + 1 == len(parts) else {}
                )
                # Discord drops a repeated nonce, which covers a request that is still on its way.
                nonce = hashlib.sha256(f"{channel} {self._last(channel)} {parts[index]}".encode()).hexdigest()
                self._sure.discard(channel)
                place = self._client.get_partial_messageable(channel)
                sent = (await place.send(**{"content": parts[index], "nonce": nonce[:25], **more})).id
            self._sure.add(channel)
            binding.last_sent[channel], binding.parts_sent[letter.key] = sent, index + 1
            if self._desk.is_awaited(letter.to):
                binding.counted_to = max(binding.counted_to, time_of(sent))
            await self._on_disk(self._desk.save)

    async def _trimmings(self, letter: Letter, text: str, leads_on: bool) -> dict[str, Any]:
        """What goes with a letter's last part: its picture, buttons, and the ping of the player on turn."""
        more = await attachment(letter.picture)
        if letter.notice and letter.notice.is_prompt:
            more["view"] = show_button()
        if not leads_on or self._binding.is_practice:
            return more
        if orders := self._desk.next_orders():
            more["view"] = order_buttons(orders)
        user = self._binding.people.get(self._desk.turn() or "")
        if user and len(parts_of(pinged := f"{text}\n<@{user}>")) == 1:
            # discord.py lays this over the client's own setting, which allows no mention.
            more |= {
                "content": pinged,
                "allowed_mentions": discord.AllowedMentions(users=[discord.Object(user)]),
            }
        return more

    def _last(self, channel: int) -> int:
        return self._binding.last_sent.get(channel, self._binding.start)

    async def _found(self, channel: int, text: str) -> int | None:
        for message in await history(self._client, channel, self._last(channel)):
            is_own = message.author == self._client.user and message.interaction_metadata is None
            if is_own and "".join(message.content.split()).startswith("".join(text.split())):
                return message.id
        return None
