"""A peer as a whole command, in its own environment: `reading_peer.py SETTINGS DET_FOLDER REC_FOLDER IMAGE...`.

Both leave out the models that turn and unwarp. It prints each page's lines as JSON.
"""

import json
import os
import sys

CORES = len(os.sched_getaffinity(0))


def rapidocr(detector, reader, engine, batch, side):
    from rapidocr import EngineType, RapidOCR

    settings = {"Global.use_cls": False, "Global.log_level": "error", "Rec.rec_batch_num": batch}
    settings |= {"EngineConfig.onnxruntime.intra_op_num_threads": CORES, "Det.limit_side_len": 64}
    settings |= {"EngineConfig.onnxruntime.enable_cpu_mem_arena": True, "Global.max_side_len": side}
    for part, folder in (("Det", detector), ("Rec", reader)):
        settings |= {f"{part}.engine_type": EngineType(engine), f"{part}.model_path": f"{folder}/inference.onnx"}
    ocr = RapidOCR(params=settings)
    return lambda image: list(ocr(image).txts or ())


def paddleocr(detector, reader, engine, batch, side):
    from paddleocr import PaddleOCR

    ocr = PaddleOCR(
        text_detection_model_name="PP-OCRv6_small_det",
        text_detection_model_dir=detector,
        text_recognition_model_name="PP-OCRv6_small_rec",
        text_recognition_model_dir=reader,
        text_recognition_batch_size=batch,
        text_det_limit_type="max",
        text_det_limit_side_len=side,
        use_doc_orientation_classify=False,
        use_doc_unwarping=False,
        use_textline_orientation=False,
        engine=engine,
        **({"engine_config": {"intra_op_num_threads": CORES}} if engine == "onnxruntime" else {"cpu_threads": CORES}),
    )
    return lambda image: ocr.predict(image)[0]["rec_texts"]


if __name__ == "__main__":
    tool, engine, batch, side = sys.argv[1].split()
    read = {"rapidocr": rapidocr, "paddleocr": paddleocr}[tool](*sys.argv[2:4], engine, int(batch), int(side))
    print(json.dumps([read(image) for image in sys.argv[4:]]))
