Global:
  model_name: PP-OCRv5_mobile_rec
Inktune:
  format: 1
PostProcess:
  character_dict:
  - '0'
  - '1'
  - '2'
  - '3'
  - '4'
  - '5'
  - '6'
  - '7'
  - '8'
  - '9'
  name: CTCLabelDecode
PreProcess:
  transform_ops:
  - DecodeImage:
      channel_first: false
      img_mode: BGR
  - RecResizeImg:
      image_shape:
      - 3
      - 32
      - 320
