# An Ultralytics pose model with one head, at stride 8. It is shaped for a CPU: the first layer
# goes straight to stride 4, and plain residual blocks stand in for C2f, whose splits are slow.
nc: 3 # corner index, face of a card, back of a card
kpt_shape: [3, 3] # of an index: the centres of its rank, its suit and its card
reg_max: 1 # Boxes as four plain numbers.
backbone:
  - [-1, 1, Conv, [32, 6, 4, 1]]
  - [-1, 1, Conv, [48, 3, 2]]
  - [-1, 1, Bottleneck, [48, True, 1, [3, 3], 0.67]]
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Bottleneck, [64, True, 1, [3, 3], 1.0]]
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 1, Bottleneck, [96, True, 1, [3, 3], 1.0]]
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, Conv, [48, 1, 1]]
  - [-1, 1, Conv, [48, 3, 1]]
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 2], 1, Concat, [1]]
  - [-1, 1, Conv, [48, 1, 1]]
  - [-1, 1, Conv, [48, 3, 1]]
  - [[14], 1, Pose, [nc, kpt_shape]]
