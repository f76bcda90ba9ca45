# An Ultralytics pose model with one head, at stride 8.
nc: 3 # corner index, face of a card, back of a card
kpt_shape: [3, 3] # of an index: the centres of its rank, its suit and its card
backbone:
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Conv, [32, 3, 1]]
  - [-1, 1, Conv, [48, 3, 2]]
  - [-1, 1, C2f, [48, True]]
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 2, C2f, [96, True]]
  - [-1, 1, SPPF, [96, 5]]
head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, Concat, [1]]
  - [-1, 1, C2f, [64]]
  - [[10], 1, Pose, [nc, kpt_shape]]
