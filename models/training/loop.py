"""The training loop of both models: AdamW, one cycle, checkpoints, and bfloat16 where it pays."""

import time
import warnings
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

_CHECKPOINT_EVERY = 250


def fast_precision() -> torch.autocast:
    """bfloat16 on processors with instructions for it, where it more than doubles the speed."""
    cpu = Path("/proc/cpuinfo")
    native = cpu.exists() and "avx512_bf16" in cpu.read_text()
    return torch.autocast("cpu", torch.bfloat16, enabled=native)


def fit(
    model: nn.Module, loss_at: Callable[[int], Tensor], steps: int, rate: float, checkpoint: Path
) -> None:
    """Train for `steps`, going on from `checkpoint` if it exists. `loss_at` takes the step."""
    model.train().to(memory_format=torch.channels_last)
    weights = [p for p in model.parameters() if p.requires_grad]
    optimiser = torch.optim.AdamW(
        [
            {"params": [p for p in weights if p.ndim > 1], "weight_decay": 0.03},
            {"params": [p for p in weights if p.ndim <= 1], "weight_decay": 0.0},
        ],
        fused=True,
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    total, started = 0.0, time.monotonic()
    for step in range(done + 1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = rate * min(step / 150, 1, 0.01 + (1 - step / steps) / 0.6)
        loss = loss_at(step)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(weights, 10.0)
        optimiser.step()
        total += loss.item()
        if step % _CHECKPOINT_EVERY == 0 or step == steps:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            minutes = (time.monotonic() - started) / 60
            mean = total / (step - done)
            print(
                f"{checkpoint.stem} {step}/{steps} loss {mean:.3f}, {minutes:.1f} min", flush=True
            )
            total, done = 0.0, step


def export(
    model: nn.Module, example: Tensor, axes: dict[int, str], outputs: list[str], path: Path
) -> None:
    """Write ONNX whose input, `pictures`, may be any size along `axes`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            model.eval(),
            (example,),
            path,
            input_names=["pictures"],
            output_names=outputs,
            dynamic_axes={"pictures": axes},
            opset_version=17,
            dynamo=False,
        )
