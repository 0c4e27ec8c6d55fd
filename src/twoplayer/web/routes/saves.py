"""Saved games, and record files."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Path, Query, Response
from pydantic import Field

from twoplayer._records import parse_records
from twoplayer.core.errors import Error
from twoplayer.core.narration import status_line
from twoplayer.core.record_reader import decode
from twoplayer.store.saves import Save
from twoplayer.web.requests import GameFile, game_file
from twoplayer.web.services import Owner, Shared

router = APIRouter()
SaveId = Annotated[str, Path(pattern=r"^[a-z0-9]{8,32}$")]
_PAGE = 8
_LARGEST_SAVE = 50_000


class SavedGame(GameFile):
    opponent: str = Field(pattern=r"^[a-z:0-9_-]{1,60}$", examples=["friend"])
    side: str = Field(pattern=r"^[a-z]{1,20}$", examples=["one"])
    revision: int = Field(0, ge=0, le=10**9)


def _summary(save: Save) -> dict[str, Any]:
    position = save.record.position
    return {
        "id": save.id,
        "game": position.game.spec,
        "title": position.game.title,
        "position": position.text,
        "opponent": save.opponent,
        "finished": save.record.result is not None,
        "status": status_line(position, save.record.result),
    }


@router.get("/saves")
def recent(
    shared: Shared, owner: Owner, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> dict[str, Any]:
    saves = shared.saves.recent(owner, _PAGE + 1, skip)
    return {"saves": [_summary(save) for save in saves[:_PAGE]], "more": len(saves) > _PAGE}


@router.get("/saves/{save_id}")
def one(save_id: SaveId, shared: Shared, owner: Owner) -> SavedGame:
    save = shared.saves.get(owner, save_id)
    if save is None:
        raise HTTPException(404, "That game isn't saved here. It may belong to another device.")
    return SavedGame.model_construct(
        **dict(game_file(save.record)),
        opponent=save.opponent,
        side=save.side,
        revision=save.revision,
    )


@router.put("/saves/{save_id}")
def keep(save_id: SaveId, game: SavedGame, shared: Shared, owner: Owner) -> dict[str, bool]:
    record = game.record()
    if len(str(record).encode()) > _LARGEST_SAVE:
        raise Error(f"A saved game's record can be at most {_LARGEST_SAVE // 1000} KB.")
    save = Save(save_id, record, game.opponent, game.side, game.revision)
    return {"stored": shared.saves.put(owner, save)}


@router.delete("/saves/{save_id}", status_code=204)
def forget(save_id: SaveId, shared: Shared, owner: Owner) -> None:
    shared.saves.delete(owner, save_id)


@router.post("/records/read")
def read_record(
    data: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
) -> list[GameFile]:
    return [game_file(record) for record in parse_records(decode(data))]


@router.post(
    "/records/write", response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
def write_record(game: GameFile) -> Response:
    return Response(str(game.record()).encode(), media_type="text/plain")
