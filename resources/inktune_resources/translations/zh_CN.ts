<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Counts</name>
    <message>
        <source>{number} GPU</source>
        <translation>{number} 块 GPU</translation>
    </message>
    <message>
        <source>{number} box</source>
        <translation>{number} 个框</translation>
    </message>
    <message>
        <source>{number} change</source>
        <translation>{number} 处修改</translation>
    </message>
    <message>
        <source>{number} character</source>
        <translation>{number} 个字符</translation>
    </message>
    <message>
        <source>{number} class</source>
        <translation>{number} 个类别</translation>
    </message>
    <message>
        <source>{number} complete page</source>
        <translation>{number} 个已完成页面</translation>
    </message>
    <message>
        <source>{number} conflict</source>
        <translation>{number} 处冲突</translation>
    </message>
    <message>
        <source>{number} core</source>
        <translation>{number} 核</translation>
    </message>
    <message>
        <source>{number} correction</source>
        <translation>{number} 处更正</translation>
    </message>
    <message>
        <source>{number} crop</source>
        <translation>{number} 张裁剪图</translation>
    </message>
    <message>
        <source>{number} earlier label</source>
        <translation>{number} 个原有标签</translation>
    </message>
    <message>
        <source>{number} error</source>
        <translation>{number} 处错误</translation>
    </message>
    <message>
        <source>{number} file</source>
        <translation>{number} 个文件</translation>
    </message>
    <message>
        <source>{number} finding</source>
        <translation>{number} 项发现</translation>
    </message>
    <message>
        <source>{number} formula</source>
        <translation>{number} 个公式</translation>
    </message>
    <message>
        <source>{number} generated line</source>
        <translation>{number} 个合成文本行</translation>
    </message>
    <message>
        <source>{number} group</source>
        <translation>{number} 组</translation>
    </message>
    <message>
        <source>{number} image</source>
        <translation>{number} 张图像</translation>
    </message>
    <message>
        <source>{number} item</source>
        <translation>{number} 项</translation>
    </message>
    <message>
        <source>{number} label</source>
        <translation>{number} 个标签</translation>
    </message>
    <message>
        <source>{number} line</source>
        <translation>{number} 行</translation>
    </message>
    <message>
        <source>{number} missing scan</source>
        <translation>{number} 个丢失的扫描件</translation>
    </message>
    <message>
        <source>{number} more file</source>
        <translation>{number} 个文件</translation>
    </message>
    <message>
        <source>{number} new correction</source>
        <translation>{number} 处新的更正</translation>
    </message>
    <message>
        <source>{number} new page</source>
        <translation>{number} 个新页面</translation>
    </message>
    <message>
        <source>{number} note</source>
        <translation>{number} 条说明</translation>
    </message>
    <message>
        <source>{number} page</source>
        <translation>{number} 页</translation>
    </message>
    <message>
        <source>{number} pen path</source>
        <translation>{number} 条笔迹</translation>
    </message>
    <message>
        <source>{number} picture</source>
        <translation>{number} 张图片</translation>
    </message>
    <message>
        <source>{number} record</source>
        <translation>{number} 条记录</translation>
    </message>
    <message>
        <source>{number} run</source>
        <translation>{number} 个训练任务</translation>
    </message>
    <message>
        <source>{number} suggestion</source>
        <translation>{number} 个预标注</translation>
    </message>
    <message>
        <source>{number} symbol</source>
        <translation>{number} 个符号</translation>
    </message>
    <message>
        <source>{number} transcript</source>
        <translation>{number} 份转录文本</translation>
    </message>
    <message>
        <source>{number} waiting run</source>
        <translation>{number} 个排队任务</translation>
    </message>
    <message>
        <source>{number} whole page</source>
        <translation>{number} 个整页</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>
Stopping, and keeping the best model so far.</source>
        <translation>
正在停止，并保留目前最好的模型。</translation>
    </message>
    <message>
        <source>   (download)</source>
        <translation>   （需下载）</translation>
    </message>
    <message>
        <source>  (complete)</source>
        <translation>（已完成）</translation>
    </message>
    <message>
        <source> (and {files})</source>
        <translation>（及另外 {files}）</translation>
    </message>
    <message>
        <source> (read-only)</source>
        <translation>（只读）</translation>
    </message>
    <message>
        <source> (trained on {trained:,})</source>
        <translation>（训练时用过 {trained:,} 个）</translation>
    </message>
    <message>
        <source> That takes some thousands of formulas: import the public CROHME set, or go on from a model.</source>
        <translation>这需要数千个公式：请导入公开的 CROHME 数据集，或在已有模型上继续。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source> and {number:,} more {suffix} files</source>
        <translation> 及另外 {number:,} 个 {suffix} 文件</translation>
    </message>
    <message>
        <source> lines</source>
        <translation> 行</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source> or more</source>
        <translation>或更多</translation>
    </message>
    <message>
        <source> to </source>
        <translation> 至 </translation>
    </message>
    <message>
        <source> {pages} could not be read.</source>
        <translation>有 {pages}无法识别。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(cannot be drawn)</source>
        <translation>（无法渲染）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, about {time} left</source>
        <translation>，约剩 {time}</translation>
    </message>
    <message>
        <source>, download</source>
        <translation>，需下载</translation>
    </message>
    <message>
        <source>, which is within noise</source>
        <translation>，差异在噪声范围内</translation>
    </message>
    <message>
        <source>--model and --whole-pages need --kind. For text, give --det and --rec.</source>
        <translation>--model 和 --whole-pages 需要 --kind。识别文本请用 --det 和 --rec。</translation>
    </message>
    <message>
        <source>--svg saves the lines that are added. Give --lines too.</source>
        <translation>--svg 用于保存新增的文本行。请同时指定 --lines。</translation>
    </message>
    <message>
        <source>1 to 9; Alt+1 to Alt+9 while typing</source>
        <translation>1 至 9；输入时按 Alt+1 至 Alt+9</translation>
    </message>
    <message>
        <source>9 is a digit, A a capital, a a small letter and X a digit or capital. + repeats the one before, | separates patterns, and \ takes the next character as it is. For example: AA-9999|9+.99</source>
        <translation>9 表示数字，A 表示大写字母，a 表示小写字母，X 表示数字或大写字母。+ 重复前一项，| 分隔多个模式，\ 使下一个字符按原样匹配。例如：AA-9999|9+.99</translation>
    </message>
    <message>
        <source>A PP-OCR reader</source>
        <translation>PP-OCR 识别模型</translation>
    </message>
    <message>
        <source>A base to train from ({about}).</source>
        <translation>用于训练的基础模型（{about}）。</translation>
    </message>
    <message>
        <source>A box needs at least three corners and a direction.</source>
        <translation>框至少需要三个角点和一个方向。</translation>
    </message>
    <message>
        <source>A box needs both a width and a height.</source>
        <translation>框必须有宽度和高度。</translation>
    </message>
    <message>
        <source>A class needs a name, other than {unreadable}.</source>
        <translation>类别需要名称，且不能是 {unreadable}。</translation>
    </message>
    <message>
        <source>A corner of the box is far outside any page.</source>
        <translation>框的一个角点远在页面之外。</translation>
    </message>
    <message>
        <source>A folder for each class, or images with a list of their classes.</source>
        <translation>每个类别一个文件夹，或图像及其类别列表。</translation>
    </message>
    <message>
        <source>A hand needs 1 to {most_references} pictures, each of one character. About 15 will do.</source>
        <translation>字迹需要 1 到 {most_references} 张图片，每张一个字符。约 15 张即可。</translation>
    </message>
    <message>
        <source>A hand writes separate characters from left to right, with no combining marks. Use a font.</source>
        <translation>字迹只能从左向右逐字书写，不支持组合符号。请使用字体。</translation>
    </message>
    <message>
        <source>A kept evaluation keeps its own split and rules. To change them, give --model.</source>
        <translation>已保存的评估沿用原有的数据集和规则。如需更改，请指定 --model。</translation>
    </message>
    <message>
        <source>A label may have at most {max_label_length:,} characters.</source>
        <translation>标签最多 {max_label_length:,} 个字符。</translation>
    </message>
    <message>
        <source>A label may have at most {max_label_length:,} characters. Split the box.</source>
        <translation>标签最多 {max_label_length:,} 个字符。请拆分该框。</translation>
    </message>
    <message>
        <source>A list of points lacks a coordinate.</source>
        <translation>点列表中缺少一个坐标。</translation>
    </message>
    <message>
        <source>A matrix is drawn for up to {most_classes} classes. See the sheets Confusions and By class.</source>
        <translation>混淆矩阵最多显示 {most_classes} 个类别。请查看“混淆”和“按类别”工作表。</translation>
    </message>
    <message>
        <source>A mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>A mirror…</source>
        <translation>镜像…</translation>
    </message>
    <message>
        <source>A model from another project, or a backbone&apos;s weights as safetensors.</source>
        <translation>其他项目的模型，或 safetensors 格式的骨干网络权重。</translation>
    </message>
    <message>
        <source>A model named {name} is installed already. Use this one by its path instead.</source>
        <translation>已安装名为 {name} 的模型。请改用路径来使用这个模型。</translation>
    </message>
    <message>
        <source>A new name for {run}</source>
        <translation>{run} 的新名称</translation>
    </message>
    <message>
        <source>A pattern may have at most {longest_pattern} characters.</source>
        <translation>模式最多 {longest_pattern} 个字符。</translation>
    </message>
    <message>
        <source>A pattern needs between 1 and {longest_pattern} characters.</source>
        <translation>模式应有 1 到 {longest_pattern} 个字符。</translation>
    </message>
    <message>
        <source>A pattern, as of serial numbers</source>
        <translation>模式，如序列号</translation>
    </message>
    <message>
        <source>A plain mean has no attention to crop and drop by. Choose random or off.</source>
        <translation>普通平均池化没有可用于裁剪和遮挡的注意力。请选择 random 或 off。</translation>
    </message>
    <message>
        <source>A point is far outside any page.</source>
        <translation>有一个点远在页面之外。</translation>
    </message>
    <message>
        <source>A point of one of its traces is far outside any page.</source>
        <translation>其轨迹中有一个点远在页面之外。</translation>
    </message>
    <message>
        <source>A point of one of its traces lacks its X or its Y.</source>
        <translation>其轨迹中有一个点缺少 X 或 Y。</translation>
    </message>
    <message>
        <source>A project holds at most {max_pages:,} pages. Import part of these scans.</source>
        <translation>一个项目最多 {max_pages:,} 页。请只导入部分扫描件。</translation>
    </message>
    <message>
        <source>A project holds at most {max_pages:,} pages. Start another for the rest.</source>
        <translation>一个项目最多 {max_pages:,} 页。其余页面请另建项目。</translation>
    </message>
    <message>
        <source>A reader can only join detectors. Give readers as models of their own.</source>
        <translation>识别模型只能与检测模型搭配。要评估识别模型，请将其单独列为模型。</translation>
    </message>
    <message>
        <source>A row needs an image&apos;s name and its label.</source>
        <translation>每行需要图像名称及其标签。</translation>
    </message>
    <message>
        <source>A row needs an image&apos;s path, a tab and a list of boxes.</source>
        <translation>每行需要图像路径、制表符和框列表。</translation>
    </message>
    <message>
        <source>A row needs an image&apos;s path, a tab and its text.</source>
        <translation>每行需要图像路径、制表符和文本。</translation>
    </message>
    <message>
        <source>A row needs eight coordinates and then its text.</source>
        <translation>每行需要八个坐标，后接文本。</translation>
    </message>
    <message>
        <source>A seed cannot be negative.</source>
        <translation>随机种子不能为负数。</translation>
    </message>
    <message>
        <source>A shape of type “{shape_type}” is no box. Draw a rectangle or a polygon.</source>
        <translation>“{shape_type}”类型的形状不是框。请绘制矩形或多边形。</translation>
    </message>
    <message>
        <source>A sheet holds at most {max_rows:,} rows. Filter them, or export CSV.</source>
        <translation>一个工作表最多 {max_rows:,} 行。请先筛选，或导出 CSV。</translation>
    </message>
    <message>
        <source>A smaller model. The export measures what that costs on your own lines.</source>
        <translation>模型更小。导出时会在你的文本行上测量精度损失。</translation>
    </message>
    <message>
        <source>A symbol has two {scripts}s. Group them with braces.</source>
        <translation>一个符号有两个{scripts}。请用花括号分组。</translation>
    </message>
    <message>
        <source>A tag for the selected boxes, such as “total”. Leave it empty for none.</source>
        <translation>所选框的标记，例如“合计”。留空表示无标记。</translation>
    </message>
    <message>
        <source>A text file</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>A transcript needs lines to go into. Read this page first (Ctrl+Shift+R).</source>
        <translation>转录文本需要对应的文本行。请先识别本页（Ctrl+Shift+R）。</translation>
    </message>
    <message>
        <source>A writer&apos;s hand, by an SDT model trained on pen paths</source>
        <translation>某人的字迹，由笔迹训练的 SDT 模型书写</translation>
    </message>
    <message>
        <source>A zip file is opened only when you choose it itself. Import it next.</source>
        <translation>zip 文件只有被直接选中时才会打开。请稍后单独导入。</translation>
    </message>
    <message>
        <source>A { or a root&apos;s [ is never closed.</source>
        <translation>有 { 或根号的 [ 未闭合。</translation>
    </message>
    <message>
        <source>A {kind} box and a {stranger_kind} box cannot be merged. Give them one kind first.</source>
        <translation>{kind}框和{stranger_kind}框不能合并。请先统一类型。</translation>
    </message>
    <message>
        <source>A {role} has no 8-bit form. Export it without.</source>
        <translation>{role}没有 8 位量化形式。请直接导出。</translation>
    </message>
    <message>
        <source>A {role} has no {foreign}. Leave it out.</source>
        <translation>{role}没有 {foreign} 选项。请去掉它。</translation>
    </message>
    <message>
        <source>A {role} reads nothing. Give it to `inktune synth`, which generates lines.</source>
        <translation>{role}不能用于识别。请将它交给 `inktune synth` 来合成文本行。</translation>
    </message>
    <message>
        <source>A } closes nothing.</source>
        <translation>有多余的 }。</translation>
    </message>
    <message>
        <source>About {time} on {device}.</source>
        <translation>在 {device} 上约需 {time}。</translation>
    </message>
    <message>
        <source>Accept from confidence</source>
        <translation>置信度阈值</translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation>接受阈值</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a folder of scans or labels</source>
        <translation>添加扫描件或标签文件夹</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Add a model file…</source>
        <translation>添加模型文件…</translation>
    </message>
    <message>
        <source>Add a model&apos;s folder</source>
        <translation>添加模型文件夹</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再添加一个</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add scans or label files</source>
        <translation>添加扫描件或标签文件</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Added from a file.</source>
        <translation>从文件添加。</translation>
    </message>
    <message>
        <source>Added the {role} {name}.</source>
        <translation>已添加{role} {name}。</translation>
    </message>
    <message>
        <source>Adding the model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>高级…</translation>
    </message>
    <message>
        <source>Advanced… (set)</source>
        <translation>高级…（已设置）</translation>
    </message>
    <message>
        <source>After replacing</source>
        <translation>替换后</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>全部页面</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>全部图片</translation>
    </message>
    <message>
        <source>Allowed characters</source>
        <translation>允许的字符</translation>
    </message>
    <message>
        <source>Also save the pen paths as SVG</source>
        <translation>同时将笔迹保存为 SVG</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+9</source>
        <translation>Alt+1 至 Alt+9</translation>
    </message>
    <message>
        <source>An SDT model trains on pen paths from a tablet, which few people have; scans will not do. Public sets are Chars74K EnglishHnd (Latin) and CASIA-OLHWDB (Chinese, by agreement). One trained model serves any project.</source>
        <translation>SDT 模型需要用手写板采集的笔迹训练，扫描件不行，而这类数据很少有人具备。公开数据集有 Chars74K EnglishHnd（拉丁字母）和 CASIA-OLHWDB（中文，需签协议）。训练好的模型可用于任何项目。</translation>
    </message>
    <message>
        <source>An apostrophe stands before {labels} that a spreadsheet might take for a number, a date or a formula. Importing removes it.</source>
        <translation>有 {labels}可能被电子表格当成数字、日期或公式，已在前面加上单引号。导入时会去掉。</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>另一示例</translation>
    </message>
    <message>
        <source>Another project&apos;s…</source>
        <translation>其他项目的模型…</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>预测次数</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>所有数据集</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>所有标记</translation>
    </message>
    <message>
        <source>Applied {number:,} of them.</source>
        <translation>已应用其中 {number:,} 处。</translation>
    </message>
    <message>
        <source>Arabic Windows</source>
        <translation>阿拉伯文 Windows</translation>
    </message>
    <message>
        <source>Arabic script</source>
        <translation>阿拉伯文字</translation>
    </message>
    <message>
        <source>Arrows move corner {i}</source>
        <translation>方向键移动第 {i} 个角</translation>
    </message>
    <message>
        <source>Arrows move the whole box</source>
        <translation>方向键移动整个框</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>方向键、Shift+方向键</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>导出时</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>骨干网络</translation>
    </message>
    <message>
        <source>Backbone stages</source>
        <translation>骨干网络阶段数</translation>
    </message>
    <message>
        <source>Backed up.</source>
        <translation>已备份。</translation>
    </message>
    <message>
        <source>Base model</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <source>Base models</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <source>Base → tuned</source>
        <translation>基础 → 微调后</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>训练前检查</translation>
    </message>
    <message>
        <source>Better: {moved}</source>
        <translation>有提升：{moved}</translation>
    </message>
    <message>
        <source>Between 1 and {most_lines:,} lines can be generated at a time.</source>
        <translation>每次可合成 1 到 {most_lines:,} 行。</translation>
    </message>
    <message>
        <source>Binarised</source>
        <translation>二值化</translation>
    </message>
    <message>
        <source>Box characters of the hand</source>
        <translation>框选字迹样本</translation>
    </message>
    <message>
        <source>Box on a scan…</source>
        <translation>在扫描件上框选…</translation>
    </message>
    <message>
        <source>Box or draw some characters of the hand.</source>
        <translation>请框选或手写一些字迹样本。</translation>
    </message>
    <message>
        <source>Box the page</source>
        <translation>框选整页</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By ground truth</source>
        <translation>按真值</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>按长度</translation>
    </message>
    <message>
        <source>By page</source>
        <translation>按页面</translation>
    </message>
    <message>
        <source>By {unit}</source>
        <translation>按{unit}</translation>
    </message>
    <message>
        <source>CAN&apos;s module that counts each symbol</source>
        <translation>CAN 中统计各符号数量的模块</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is “{visible}”, which may hide the card. Unset it.</source>
        <translation>CUDA_VISIBLE_DEVICES 为“{visible}”，可能屏蔽了显卡。请取消该设置。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Under Models, {run} can be resumed or deleted.</source>
        <translation>已取消。可在“模型”中恢复或删除 {run}。</translation>
    </message>
    <message>
        <source>Case is ignored.</source>
        <translation>已忽略大小写。</translation>
    </message>
    <message>
        <source>Central European Windows</source>
        <translation>中欧 Windows</translation>
    </message>
    <message>
        <source>Change the kind</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Change the reading order</source>
        <translation>更改阅读顺序</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>之后的修改</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Character {number}</source>
        <translation>字符 {number}</translation>
    </message>
    <message>
        <source>Characters kept: {number}. About 15 will do, and they need no labels.</source>
        <translation>已保留 {number} 个字符。约 15 个即可，无需标签。</translation>
    </message>
    <message>
        <source>Characters of the hand</source>
        <translation>字迹样本</translation>
    </message>
    <message>
        <source>Characters: {characters}
Pattern: {pattern}
Labels that do not fit: {flagged:,}</source>
        <translation>字符：{characters}
模式：{pattern}
不符合的标签：{flagged:,}</translation>
    </message>
    <message>
        <source>Check it and try again.</source>
        <translation>请检查后重试。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Checking general text</source>
        <translation>检查通用文本</translation>
    </message>
    <message>
        <source>Checking scans</source>
        <translation>检查扫描件</translation>
    </message>
    <message>
        <source>Checking the export</source>
        <translation>验证导出结果</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>检查标签</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>检查模型</translation>
    </message>
    <message>
        <source>Checking your labels…</source>
        <translation>正在检查标签…</translation>
    </message>
    <message>
        <source>Chinese, English</source>
        <translation>中文、英文</translation>
    </message>
    <message>
        <source>Chinese, Japanese, English</source>
        <translation>中文、日文、英文</translation>
    </message>
    <message>
        <source>Chinese, Japanese, Latin scripts</source>
        <translation>中文、日文、拉丁文字</translation>
    </message>
    <message>
        <source>Chinese, Latin scripts</source>
        <translation>中文、拉丁文字</translation>
    </message>
    <message>
        <source>Choose a base model</source>
        <translation>选择基础模型</translation>
    </message>
    <message>
        <source>Choose a folder that you can write to.</source>
        <translation>请选择可写入的文件夹。</translation>
    </message>
    <message>
        <source>Choose a text file</source>
        <translation>选择文本文件</translation>
    </message>
    <message>
        <source>Choose a text file.</source>
        <translation>请选择文本文件。</translation>
    </message>
    <message>
        <source>Choose a trained SDT model</source>
        <translation>选择已训练的 SDT 模型</translation>
    </message>
    <message>
        <source>Choose a trained SDT model, or use fonts.</source>
        <translation>请选择已训练的 SDT 模型，或使用字体。</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Choose another folder, or close the program that holds the file.</source>
        <translation>请选择其他文件夹，或关闭占用该文件的程序。</translation>
    </message>
    <message>
        <source>Choose fonts like those of your scans</source>
        <translation>选择与扫描件相近的字体</translation>
    </message>
    <message>
        <source>Choose pages with Shift or Ctrl. Your colleague opens the file in Inktune, labels the pages and hands the labels back. You can go on working meanwhile.</source>
        <translation>按住 Shift 或 Ctrl 选择页面。同事在 Inktune 中打开该文件，标注后交回标签。其间你可以继续工作。</translation>
    </message>
    <message>
        <source>Choose pictures of one character each</source>
        <translation>选择图片，每张一个字符</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Class: {item}</source>
        <translation>类别：{item}</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>类别…</translation>
    </message>
    <message>
        <source>Classifier: tells pictures apart</source>
        <translation>分类模型：区分图片</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Click Train. The curves appear here, and then a verdict.</source>
        <translation>点击“训练”。此处会显示曲线，随后给出结论。</translation>
    </message>
    <message>
        <source>Click a box, or press Enter.</source>
        <translation>点击一个框，或按 Enter。</translation>
    </message>
    <message>
        <source>Click a row, or press Space, to take or leave it.</source>
        <translation>点击一行或按空格键，可切换是否采用。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>字符规则</translation>
    </message>
    <message>
        <source>Codes…</source>
        <translation>字符规则…</translation>
    </message>
    <message>
        <source>Codes… (suggested)</source>
        <translation>字符规则…（有建议）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>Compare models…</source>
        <translation>比较模型…</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>Comparing lines</source>
        <translation>比较文本行</translation>
    </message>
    <message>
        <source>Comparing pages</source>
        <translation>比较页面</translation>
    </message>
    <message>
        <source>Comparing the models</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>Comparing {description} with the CPU</source>
        <translation>比较 {description} 与 CPU</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Complete pages:</source>
        <translation>已完成的页面：</translation>
    </message>
    <message>
        <source>Concatenate</source>
        <translation>拼接</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Confidence from which to accept</source>
        <translation>接受结果的置信度阈值</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Confirm every suggestion on {pages} without looking? They will train, mistakes and all, but will never be used to score a model.</source>
        <translation>不经核对就确认 {pages}上的全部预标注吗？它们会连同错误一起参与训练，但不会用于评估模型。</translation>
    </message>
    <message>
        <source>Confirm some lines one by one, or import labels.</source>
        <translation>请逐一确认一些文本行，或导入标签。</translation>
    </message>
    <message>
        <source>Confirm the line and go on</source>
        <translation>确认本行并继续</translation>
    </message>
    <message>
        <source>Confirm the lines in view in the list</source>
        <translation>确认列表中可见的行</translation>
    </message>
    <message>
        <source>Confirm the page</source>
        <translation>确认本页</translation>
    </message>
    <message>
        <source>Confirm the page and go on</source>
        <translation>确认本页并继续</translation>
    </message>
    <message>
        <source>Confirm them</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>Confirm without looking…</source>
        <translation>不经核对直接确认…</translation>
    </message>
    <message>
        <source>Confirm ⏎</source>
        <translation>确认 ⏎</translation>
    </message>
    <message>
        <source>Confirmed pictures</source>
        <translation>已确认的图片</translation>
    </message>
    <message>
        <source>Confirmed {noun}s:</source>
        <translation>已确认的{noun}：</translation>
    </message>
    <message>
        <source>Conflict {key}, on {page_name}. Mine: {mine}. Theirs: {other}.</source>
        <translation>冲突 {key}，位于 {page_name}。我的：{mine}。对方的：{other}。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Continue from it</source>
        <translation>以此为基础继续</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Copying pages</source>
        <translation>复制页面</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数模块</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪图</translation>
    </message>
    <message>
        <source>Crop and drop</source>
        <translation>裁剪与遮挡</translation>
    </message>
    <message>
        <source>Ctrl+click, Shift+drag</source>
        <translation>Ctrl+点击、Shift+拖动</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Cutting lines</source>
        <translation>裁剪文本行</translation>
    </message>
    <message>
        <source>Cutting the pictures</source>
        <translation>裁剪图片</translation>
    </message>
    <message>
        <source>Cyrillic Windows</source>
        <translation>西里尔文 Windows</translation>
    </message>
    <message>
        <source>Cyrillic scripts</source>
        <translation>西里尔文字</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>Degrade</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete {run} and its model? This cannot be undone.</source>
        <translation>删除 {run} 及其模型吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Detector: finds the lines</source>
        <translation>检测模型：定位文本行</translation>
    </message>
    <message>
        <source>Devanagari</source>
        <translation>天城文</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Distort</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>下载来源</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>下载 {name}</translation>
    </message>
    <message>
        <source>Downloads come from {chosen_source}.</source>
        <translation>下载来源：{chosen_source}。</translation>
    </message>
    <message>
        <source>Drag a box round one character at a time. Choose those that stand apart.</source>
        <translation>每次框选一个字符，请选不粘连的。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw characters of the hand</source>
        <translation>手写字迹样本</translation>
    </message>
    <message>
        <source>Draw formulas</source>
        <translation>绘制公式框</translation>
    </message>
    <message>
        <source>Draw one character, and keep it.</source>
        <translation>写一个字符，然后保留。</translation>
    </message>
    <message>
        <source>Draw pictures</source>
        <translation>绘制图片框</translation>
    </message>
    <message>
        <source>Draw text</source>
        <translation>绘制文本框</translation>
    </message>
    <message>
        <source>Drawing pad</source>
        <translation>手写板</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>手写…</translation>
    </message>
    <message>
        <source>Drop scans, PDFs or labelled folders here</source>
        <translation>将扫描件、PDF 或已标注的文件夹拖到此处</translation>
    </message>
    <message>
        <source>Drop the {runs}</source>
        <translation>取消 {runs}</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Each ticked model reads up to {lines} of your confirmed train lines.</source>
        <translation>每个勾选的模型最多识别训练集中已确认的 {lines} 行。</translation>
    </message>
    <message>
        <source>Earlier in the reading order</source>
        <translation>阅读顺序前移</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Encoding of the text file</source>
        <translation>文本文件的编码</translation>
    </message>
    <message>
        <source>Ends the run, keeps its best model and gives the verdict.</source>
        <translation>结束训练，保留最佳模型并给出结论。</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Enter shows it on its page.</source>
        <translation>按 Enter 在页面上查看。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误数</translation>
    </message>
    <message>
        <source>Errors accepted</source>
        <translation>漏过的错误</translation>
    </message>
    <message>
        <source>Errors of</source>
        <translation>错误来自</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Every character of the text can be drawn.</source>
        <translation>文本中的所有字符都能绘制。</translation>
    </message>
    <message>
        <source>Every character that trains has the same writer, so there are no hands to tell apart. SDT needs two writers to train on and another to validate on, and dozens to write well.</source>
        <translation>参与训练的字符都出自同一书写者，没有可区分的字迹。SDT 至少需要两位书写者用于训练、另一位用于验证，要写得好则需数十位。</translation>
    </message>
    <message>
        <source>Every confirmed box is written with its image, for another program to open or train on.</source>
        <translation>导出所有已确认的框及其图像，供其他程序打开或训练。</translation>
    </message>
    <message>
        <source>Every confirmed box was accepted in bulk, so none can tell whether training helps. Check some one by one and confirm them, then train again.</source>
        <translation>已确认的框都是批量确认的，无法据此判断训练是否有效。请逐一核对并确认一些，再训练。</translation>
    </message>
    <message>
        <source>Every picture that trains has the class “{learnt}”, so there is nothing to tell apart. Label some pictures of another class.</source>
        <translation>参与训练的图片都属于类别“{learnt}”，无从区分。请标注一些其他类别的图片。</translation>
    </message>
    <message>
        <source>Every {kind} on this page is confirmed.</source>
        <translation>本页的{kind}均已确认。</translation>
    </message>
    <message>
        <source>Example {number}</source>
        <translation>示例 {number}</translation>
    </message>
    <message>
        <source>Excel holds {coordinate} as {value}, not as typed. Format it as Text and retype it.</source>
        <translation>Excel 将 {coordinate} 存成了 {value}，与输入不同。请将格式设为“文本”后重新输入。</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export in 8 bits…</source>
        <translation>导出 8 位量化模型…</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>导出标签</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>导出标签…</translation>
    </message>
    <message>
        <source>Export only these</source>
        <translation>只导出这些</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export the text</source>
        <translation>导出文本</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>导出到 Excel…</translation>
    </message>
    <message>
        <source>Export to {inside}</source>
        <translation>导出到 {inside}</translation>
    </message>
    <message>
        <source>Export {kind}…</source>
        <translation>导出 {kind}…</translation>
    </message>
    <message>
        <source>Exported {boxes} from {pages} to {out}.</source>
        <translation>已将 {pages}中的 {boxes}导出到 {out}。</translation>
    </message>
    <message>
        <source>Exported {run} to {out}. {checked}</source>
        <translation>已将 {run} 导出到 {out}。{checked}</translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>导出标签</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Exporting the text</source>
        <translation>导出文本</translation>
    </message>
    <message>
        <source>F2 corrects a label. </source>
        <translation>按 F2 更正标签。</translation>
    </message>
    <message>
        <source>Fill in as suggestions</source>
        <translation>作为预标注填入</translation>
    </message>
    <message>
        <source>Filled in {lines} to check.</source>
        <translation>已填入 {lines}，请核对。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>查找和替换…</translation>
    </message>
    <message>
        <source>Find my mistakes</source>
        <translation>查找标注错误</translation>
    </message>
    <message>
        <source>Finding the scans</source>
        <translation>查找扫描件</translation>
    </message>
    <message>
        <source>Fit the page</source>
        <translation>适合页面</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>适合宽度</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>Font files…</source>
        <translation>字体文件…</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Fonts (*.ttf *.otf *.ttc)</source>
        <translation>字体 (*.ttf *.otf *.ttc)</translation>
    </message>
    <message>
        <source>Fonts, which need no training</source>
        <translation>字体，无需训练</translation>
    </message>
    <message>
        <source>For a GPU.</source>
        <translation>适合 GPU。</translation>
    </message>
    <message>
        <source>For clean pages. It cannot be tuned.</source>
        <translation>适合干净的页面，不能微调。</translation>
    </message>
    <message>
        <source>For clean print. It can be tuned.</source>
        <translation>适合清晰的印刷体，可以微调。</translation>
    </message>
    <message>
        <source>For printed formulas, `pip install &quot;paddleocr[doc-parser]&quot;` and run `paddleocr formula_recognition -i IMAGE` once.</source>
        <translation>识别印刷体公式，请执行 `pip install &quot;paddleocr[doc-parser]&quot;`，再运行一次 `paddleocr formula_recognition -i IMAGE`。</translation>
    </message>
    <message>
        <source>For serial numbers, meters and the like. Labels and readings that do not fit are flagged, and training gives a smaller, faster model that answers only with these characters. Leave both empty for ordinary text.</source>
        <translation>适用于序列号、仪表读数等。不符合规则的标签和识别结果会被标出，训练出的模型更小、更快，且只输出这些字符。普通文本请将两项都留空。</translation>
    </message>
    <message>
        <source>For weak computers.</source>
        <translation>适合低配计算机。</translation>
    </message>
    <message>
        <source>For {pages} in both, {winner} is used and {loser} is not.</source>
        <translation>两处都有的 {pages}采用 {winner}，未采用 {loser}。</translation>
    </message>
    <message>
        <source>Form of the dates</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Formula reader: writes LaTeX</source>
        <translation>公式识别模型：输出 LaTeX</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Four points</source>
        <translation>四点</translation>
    </message>
    <message>
        <source>Free some space on that disk and try again.</source>
        <translation>请释放该磁盘的空间后重试。</translation>
    </message>
    <message>
        <source>Freeze the backbone</source>
        <translation>冻结骨干网络</translation>
    </message>
    <message>
        <source>Freeze the neck</source>
        <translation>冻结 Neck</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Gathering the scans</source>
        <translation>收集扫描件</translation>
    </message>
    <message>
        <source>Generated lines</source>
        <translation>合成文本行</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Generating lines</source>
        <translation>合成文本行</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>准备中</translation>
    </message>
    <message>
        <source>Give a class</source>
        <translation>指定类别</translation>
    </message>
    <message>
        <source>Give a picture a class</source>
        <translation>为图片指定类别</translation>
    </message>
    <message>
        <source>Give it a key</source>
        <translation>分配按键</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go to the least sure line</source>
        <translation>转到置信度最低的行</translation>
    </message>
    <message>
        <source>Going on</source>
        <translation>继续中</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩大</translation>
    </message>
    <message>
        <source>Hand labels back…</source>
        <translation>交回标签…</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>Hand out {pages}…</source>
        <translation>分发 {pages}…</translation>
    </message>
    <message>
        <source>Hand pages to a colleague</source>
        <translation>分发页面给同事</translation>
    </message>
    <message>
        <source>Hand pages to a colleague…</source>
        <translation>分发页面给同事…</translation>
    </message>
    <message>
        <source>Handed out {pages} in {out}.</source>
        <translation>已分发 {pages}，文件为 {out}。</translation>
    </message>
    <message>
        <source>Handing out pages</source>
        <translation>分发页面</translation>
    </message>
    <message>
        <source>Has suggestions</source>
        <translation>有预标注</translation>
    </message>
    <message>
        <source>Hide or show the boxes</source>
        <translation>隐藏或显示框</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Hold out lines</source>
        <translation>留出文本行</translation>
    </message>
    <message>
        <source>If I accept all above a confidence…</source>
        <translation>若接受置信度高于阈值的全部结果…</translation>
    </message>
    <message>
        <source>Ignore spaces</source>
        <translation>忽略空格</translation>
    </message>
    <message>
        <source>Ignore upper and lower case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>ImageNet, small</source>
        <translation>ImageNet，小型</translation>
    </message>
    <message>
        <source>Images with a list of their LaTeX, or InkML files.</source>
        <translation>图像及其 LaTeX 列表，或 InkML 文件。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>In 8 bits. {title} {where}: {after}, against {before} in full{noise}.</source>
        <translation>8 位量化：{where}，{title}为 {after}，全精度为 {before}{noise}。</translation>
    </message>
    <message>
        <source>In PaddleOCR, set use_space_char to true and max_text_length to at least {longest}.</source>
        <translation>在 PaddleOCR 中，请将 use_space_char 设为 true，max_text_length 至少设为 {longest}。</translation>
    </message>
    <message>
        <source>In {labels}, white space became single spaces or accents were composed.</source>
        <translation>有 {labels}的空白已改为单个空格，或重音符号已合成。</translation>
    </message>
    <message>
        <source>Inktune cannot run the ONNX operator {lacking} in Paddle, which training needs. Choose another base model.</source>
        <translation>训练需要在 Paddle 中运行 ONNX 算子 {lacking}，但 Inktune 不支持。请选择其他基础模型。</translation>
    </message>
    <message>
        <source>Inktune met a fault of its own ({error}: {cause}). Please report it.</source>
        <translation>Inktune 发生内部错误（{error}：{cause}）。请报告此问题。</translation>
    </message>
    <message>
        <source>Inktune packs (*{pack_suffix})</source>
        <translation>Inktune 项目包 (*{pack_suffix})</translation>
    </message>
    <message>
        <source>Inktune&apos;s own</source>
        <translation>Inktune 自带字体</translation>
    </message>
    <message>
        <source>It cannot hold {details}.</source>
        <translation>此格式无法保存{details}。</translation>
    </message>
    <message>
        <source>It could mean {found} or {other}. Move or rename one of them.</source>
        <translation>它可能指 {found} 或 {other}。请移走或重命名其中一个。</translation>
    </message>
    <message>
        <source>It declares XML entities, which are unsafe. Export it again without them.</source>
        <translation>它声明了不安全的 XML 实体。请去掉后重新导出。</translation>
    </message>
    <message>
        <source>It has a header, and no rows below it.</source>
        <translation>它只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>It has a password. Unzip it yourself and use the folder.</source>
        <translation>它有密码。请自行解压后使用文件夹。</translation>
    </message>
    <message>
        <source>It has a row past the limit of {max_row_length:,} characters. Is it a sheet of labels?</source>
        <translation>它有一行超过 {max_row_length:,} 个字符的上限。它是标签表格吗？</translation>
    </message>
    <message>
        <source>It has a second tab. Remove it, or add a header that names `file` and `text`.</source>
        <translation>它多了一个制表符。请删除，或添加含 `file` 和 `text` 的表头。</translation>
    </message>
    <message>
        <source>It has changed size since it was added. Put the old scan back, or give this one a new name.</source>
        <translation>添加后其尺寸已改变。请放回原扫描件，或为它另起名称。</translation>
    </message>
    <message>
        <source>It has classes beyond the {number:,} in {file}, which are counted from 0. Start each row there with its number.</source>
        <translation>它的类别超出了 {file} 中的 {number:,} 个（从 0 起计）。请在该文件每行开头写上编号。</translation>
    </message>
    <message>
        <source>It has more cells than the others. Put a text that holds the separator in quotes.</source>
        <translation>它的单元格比其他行多。含分隔符的文本请加引号。</translation>
    </message>
    <message>
        <source>It has no Page element.</source>
        <translation>它没有 Page 元素。</translation>
    </message>
    <message>
        <source>It has no class.</source>
        <translation>它没有类别。</translation>
    </message>
    <message>
        <source>It has no pen path. Ink comes only from importing POT, InkML or JSON files.</source>
        <translation>它没有笔迹。笔迹只能通过导入 POT、InkML 或 JSON 文件获得。</translation>
    </message>
    <message>
        <source>It has no pen strokes whose truth annotation is one character.</source>
        <translation>它没有 truth 标注为单个字符的笔画。</translation>
    </message>
    <message>
        <source>It has no pen strokes.</source>
        <translation>它没有笔画。</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>它没有文本。</translation>
    </message>
    <message>
        <source>It has {groups} of traces with no strokes, or not of one character.</source>
        <translation>其中有 {groups}轨迹没有笔画，或不是单个字符。</translation>
    </message>
    <message>
        <source>It has {records} with no strokes, or with no GB code.</source>
        <translation>其中有 {records}没有笔画或没有 GB 编码。</translation>
    </message>
    <message>
        <source>It holds YOLO boxes, which have no text. Export them as labelme JSON.</source>
        <translation>其中是不含文本的 YOLO 框。请导出为 labelme JSON。</translation>
    </message>
    <message>
        <source>It holds a colleague&apos;s labels and no scans. Merge it into their project.</source>
        <translation>其中只有同事的标签，没有扫描件。请将它合并到原项目中。</translation>
    </message>
    <message>
        <source>It holds a table&apos;s rows and columns, which are not kept. Its cells come from Label.txt.</source>
        <translation>其中是表格的行列结构，不会保留。单元格取自 Label.txt。</translation>
    </message>
    <message>
        <source>It holds more than the limit of {max_members:,} files. Split it.</source>
        <translation>其中的文件超过 {max_members:,} 个的上限。请拆分。</translation>
    </message>
    <message>
        <source>It holds no character in CASIA&apos;s POT format.</source>
        <translation>其中没有 CASIA POT 格式的字符。</translation>
    </message>
    <message>
        <source>It holds {filename}, which leads out of its folder. Zip it again.</source>
        <translation>其中的 {filename} 指向文件夹之外。请重新压缩。</translation>
    </message>
    <message>
        <source>It is UTF-8, which {chosen} would garble. Import it with no encoding.</source>
        <translation>它是 UTF-8 编码，用 {chosen} 读取会乱码。导入时请勿指定编码。</translation>
    </message>
    <message>
        <source>It is a broken link, or no ordinary file.</source>
        <translation>它是失效的链接，或不是普通文件。</translation>
    </message>
    <message>
        <source>It is cut short or damaged from byte {start:,} on. Copy it again.</source>
        <translation>它从第 {start:,} 字节起被截断或已损坏。请重新复制。</translation>
    </message>
    <message>
        <source>It is damaged, or is not an Excel workbook. Save it again as .xlsx.</source>
        <translation>它已损坏，或不是 Excel 工作簿。请重新保存为 .xlsx。</translation>
    </message>
    <message>
        <source>It is damaged, or is not what its name says ({error}). Copy it again.</source>
        <translation>它已损坏，或内容与文件名不符（{error}）。请重新复制。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It is in no known format, and past a transcript&apos;s {max_transcript:,} characters.</source>
        <translation>它不是已知格式，且超过转录文本 {max_transcript:,} 个字符的上限。</translation>
    </message>
    <message>
        <source>It is in no label format that Inktune knows, and no scan is named like it.</source>
        <translation>它不是 Inktune 支持的标签格式，也没有同名的扫描件。</translation>
    </message>
    <message>
        <source>It is in no label format that Inktune knows.</source>
        <translation>它不是 Inktune 支持的标签格式。</translation>
    </message>
    <message>
        <source>It is invisible.</source>
        <translation>它不可见。</translation>
    </message>
    <message>
        <source>It is missing, or is no ordinary file.</source>
        <translation>它不存在，或不是普通文件。</translation>
    </message>
    <message>
        <source>It is missing. Its labels are packed without it.</source>
        <translation>文件丢失，只打包了它的标签。</translation>
    </message>
    <message>
        <source>It is neither a scan nor a label file that Inktune reads. {advice}</source>
        <translation>它既不是扫描件，也不是 Inktune 支持的标签文件。{advice}</translation>
    </message>
    <message>
        <source>It is no longer in this project.</source>
        <translation>它已不在此项目中。</translation>
    </message>
    <message>
        <source>It is no ordinary file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text, as its format requires. Save it as UTF-8.</source>
        <translation>其格式要求 UTF-8 文本，但它不是。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>It is not an Inktune pack ({pack_suffix}). A zip of scans and labels can be imported.</source>
        <translation>它不是 Inktune 项目包（{pack_suffix}）。扫描件和标签的 zip 文件可以直接导入。</translation>
    </message>
    <message>
        <source>It is not known whether {name} trained on these {noun}s.</source>
        <translation>无法确定 {name} 训练时是否用过这些{noun}。</translation>
    </message>
    <message>
        <source>It is not laid out as Stanford Cars&apos; annotations are.</source>
        <translation>它的结构与 Stanford Cars 的标注不符。</translation>
    </message>
    <message>
        <source>It is not {encoding} text.</source>
        <translation>它不是 {encoding} 编码的文本。</translation>
    </message>
    <message>
        <source>It is packed in an unusual way. Unzip it yourself and use the folder.</source>
        <translation>它的压缩方式不常见。请自行解压后使用文件夹。</translation>
    </message>
    <message>
        <source>It is past the limit of {limit} MB for such a file. Split it.</source>
        <translation>它超过了此类文件 {limit} MB 的上限。请拆分。</translation>
    </message>
    <message>
        <source>It is past the limit of {max_boxes_per_page:,} boxes on a page. Cut the page up.</source>
        <translation>它超过了每页 {max_boxes_per_page:,} 个框的上限。请切分页面。</translation>
    </message>
    <message>
        <source>It is past the limit of {max_parts:,} {parts}. Split it.</source>
        <translation>它超过了 {max_parts:,} 个{parts}的上限。请拆分。</translation>
    </message>
    <message>
        <source>It is past the limit of {max_points:,} points. Split it.</source>
        <translation>它超过了 {max_points:,} 个点的上限。请拆分。</translation>
    </message>
    <message>
        <source>It measures in {unit} and gives no page size. Export it in pixels.</source>
        <translation>它以 {unit} 为单位，且未给出页面尺寸。请以像素为单位导出。</translation>
    </message>
    <message>
        <source>It names no image.</source>
        <translation>它未指明图像。</translation>
    </message>
    <message>
        <source>It needs a column of images and one of their text. Head them `file` and `text`.</source>
        <translation>它需要一列图像和一列文本。请将列标题设为 `file` 和 `text`。</translation>
    </message>
    <message>
        <source>It needs a number, a path, and a class in {labels} and {classes}.</source>
        <translation>它需要编号、路径，以及 {labels} 和 {classes} 中的类别。</translation>
    </message>
    <message>
        <source>It needs the devkit&apos;s {meta}. Put that beside it.</source>
        <translation>它需要 devkit 中的 {meta}。请将该文件放在它旁边。</translation>
    </message>
    <message>
        <source>It needs {name}. {error}</source>
        <translation>它需要 {name}。{error}</translation>
    </message>
    <message>
        <source>It needs {size:,} MB in {folder}. Free some space on that disk.</source>
        <translation>它需要 {folder} 中有 {size:,} MB 空间。请释放该磁盘的空间。</translation>
    </message>
    <message>
        <source>It only occurs in words that cannot be drawn whole.</source>
        <translation>它只出现在无法完整绘制的词中。</translation>
    </message>
    <message>
        <source>It reads rightly: import</source>
        <translation>显示正常，导入</translation>
    </message>
    <message>
        <source>It refers to files outside itself, which no pack of Inktune&apos;s does.</source>
        <translation>它引用了包外的文件，Inktune 的项目包不会这样。</translation>
    </message>
    <message>
        <source>It searches every page at up to {longest_side:,} pixels, where Inktune follows the size of the print.</source>
        <translation>它以最大 {longest_side:,} 像素检测每一页，而 Inktune 会按字号调整。</translation>
    </message>
    <message>
        <source>It stands above the header.</source>
        <translation>它位于表头之上。</translation>
    </message>
    <message>
        <source>It starts from scratch, so all of it must learn.</source>
        <translation>从零开始训练，整个网络都需要学习。</translation>
    </message>
    <message>
        <source>It takes a line&apos;s direction from its shape, and so differs on {turned} of {lines}.</source>
        <translation>它按形状判断文本行的方向，因此 {lines}中有 {turned} 行不同。</translation>
    </message>
    <message>
        <source>It was made for an image of {across:g} x {down:g}, and {page} has {width} x {height} pixels. Use the scan that was labelled, turned as it was then.</source>
        <translation>它对应 {across:g} x {down:g} 的图像，而 {page} 为 {width} x {height} 像素。请使用标注时的扫描件，并保持当时的方向。</translation>
    </message>
    <message>
        <source>It was not checked, since the project has no {noun}s.</source>
        <translation>项目中没有{noun}，因此未验证。</translation>
    </message>
    <message>
        <source>It was not handed out.</source>
        <translation>它未被分发过。</translation>
    </message>
    <message>
        <source>It was saved by a newer Inktune (format {format}). Update Inktune.</source>
        <translation>它由更新版本的 Inktune 保存（格式 {format}）。请更新 Inktune。</translation>
    </message>
    <message>
        <source>It would swell to {size:,} MB, like a zip bomb. If you trust it, unzip it first.</source>
        <translation>它解压后将达 {size:,} MB，疑似压缩炸弹。如果确认可信，请先自行解压。</translation>
    </message>
    <message>
        <source>Its JSON is nested far deeper than any label file&apos;s.</source>
        <translation>其 JSON 的嵌套深度远超正常的标签文件。</translation>
    </message>
    <message>
        <source>Its ONNX file takes {size}.</source>
        <translation>其 ONNX 文件大小为 {size}。</translation>
    </message>
    <message>
        <source>Its XML cannot be read ({msg}). Export it again.</source>
        <translation>无法读取其 XML（{msg}）。请重新导出。</translation>
    </message>
    <message>
        <source>Its box is not in this project, or not any more.</source>
        <translation>对应的框不在此项目中，或已被删除。</translation>
    </message>
    <message>
        <source>Its cells are past the limit of {most_bytes:,} MB. Save it as CSV.</source>
        <translation>其单元格超过 {most_bytes:,} MB 的上限。请另存为 CSV。</translation>
    </message>
    <message>
        <source>Its characters have different numbers of samples, so a sample&apos;s place cannot tell its writer. Put [] where a writer lacks a character.</source>
        <translation>各字符的样本数不同，无法按位置判断书写者。书写者缺少的字符请填 []。</translation>
    </message>
    <message>
        <source>Its class has no name.</source>
        <translation>其类别没有名称。</translation>
    </message>
    <message>
        <source>Its class, “{text}”, is not in the file of names.</source>
        <translation>其类别“{text}”不在类别名称文件中。</translation>
    </message>
    <message>
        <source>Its classes could be named by {files}. Move one of them away.</source>
        <translation>其类别名称可能来自 {files}。请移走其中一个。</translation>
    </message>
    <message>
        <source>Its database</source>
        <translation>其数据库</translation>
    </message>
    <message>
        <source>Its images were not found. Put the folder {name} beside the devkit.</source>
        <translation>找不到其图像。请将文件夹 {name} 放在 devkit 旁边。</translation>
    </message>
    <message>
        <source>Its quotation marks do not pair up. Put the text in &quot;&quot;, and double any inside.</source>
        <translation>其引号不成对。请将文本放在 &quot;&quot; 中，内部的引号写两次。</translation>
    </message>
    <message>
        <source>Its scan, {reference}, was not found. Put it beside {label_file}.</source>
        <translation>找不到其扫描件 {reference}。请将它放在 {label_file} 旁边。</translation>
    </message>
    <message>
        <source>Its split, “{split}”, is not train, val or test.</source>
        <translation>其数据集“{split}”不是 train、val 或 test。</translation>
    </message>
    <message>
        <source>Its writer has too few other characters to show the hand. Import more of them.</source>
        <translation>其书写者的其他字符太少，不足以体现字迹。请导入更多。</translation>
    </message>
    <message>
        <source>Its {key} is missing or was changed, so its box cannot be told.</source>
        <translation>“{key}”缺失或被修改，无法确定对应的框。</translation>
    </message>
    <message>
        <source>Its {truth} was changed, or sorted apart from its {key}. Type only under {correction}.</source>
        <translation>“{truth}”被修改，或排序时与“{key}”错开。请只在“{correction}”列中输入。</translation>
    </message>
    <message>
        <source>Japanese Windows</source>
        <translation>日文 Windows</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Keep mine for the rest</source>
        <translation>其余都保留我的</translation>
    </message>
    <message>
        <source>Keep the new scan</source>
        <translation>保留新扫描件</translation>
    </message>
    <message>
        <source>Kept {changes} made here. To take the files&apos; version, import with --overwrite.</source>
        <translation>已保留此处的 {changes}。如需采用文件中的版本，请用 --overwrite 导入。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kind of box</source>
        <translation>框的类型</translation>
    </message>
    <message>
        <source>Kind of model</source>
        <translation>模型类型</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Korean Windows</source>
        <translation>韩文 Windows</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label now offers {kind} boxes. </source>
        <translation>“标注”中现在可以使用{kind}框。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>Language or name</source>
        <translation>语言或名称</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Later in the reading order</source>
        <translation>阅读顺序后移</translation>
    </message>
    <message>
        <source>Latin scripts</source>
        <translation>拉丁文字</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>低置信度优先</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Leave the text for the page</source>
        <translation>离开文本框，回到页面</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Left out {boxes} with no text or marked {unreadable}.</source>
        <translation>已跳过没有文本或标为 {unreadable} 的 {boxes}。</translation>
    </message>
    <message>
        <source>Left out {missing} that cannot be drawn.</source>
        <translation>已跳过无法绘制的 {missing}。</translation>
    </message>
    <message>
        <source>Left out {suggestions} that nobody has confirmed.</source>
        <translation>已跳过未经确认的 {suggestions}。</translation>
    </message>
    <message>
        <source>Left out {where}: {reason}</source>
        <translation>已跳过 {where}：{reason}</translation>
    </message>
    <message>
        <source>Left to check</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Likely mistakes first</source>
        <translation>疑似标错优先</translation>
    </message>
    <message>
        <source>Line before or after, while typing</source>
        <translation>输入时转到上一行或下一行</translation>
    </message>
    <message>
        <source>Line images with .gt.txt files</source>
        <translation>文本行图像及 .gt.txt 文件</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>文本行</translation>
    </message>
    <message>
        <source>Lines to add</source>
        <translation>要添加的行数</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>列出快捷键</translation>
    </message>
    <message>
        <source>Load saved settings, or a run&apos;s run.json</source>
        <translation>加载已保存的设置，或训练任务的 run.json</translation>
    </message>
    <message>
        <source>Loading stock PaddleOCR</source>
        <translation>加载原版 PaddleOCR</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Loading the reader</source>
        <translation>加载识别模型</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Look for new scans</source>
        <translation>查找新扫描件</translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>查找标注错误</translation>
    </message>
    <message>
        <source>Looking for new scans</source>
        <translation>查找新扫描件</translation>
    </message>
    <message>
        <source>Looking for the scans</source>
        <translation>查找扫描件</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss, {part}</source>
        <translation>损失，{part}</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Make a rectangle</source>
        <translation>转为矩形</translation>
    </message>
    <message>
        <source>Make it a formula</source>
        <translation>转为公式</translation>
    </message>
    <message>
        <source>Make it a picture</source>
        <translation>转为图片</translation>
    </message>
    <message>
        <source>Make it text</source>
        <translation>转为文本</translation>
    </message>
    <message>
        <source>Makes it the base of the next run, for when more labels are confirmed.</source>
        <translation>将它作为下次训练的基础模型，待确认更多标签后使用。</translation>
    </message>
    <message>
        <source>Making a preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>创建演示项目</translation>
    </message>
    <message>
        <source>Mark complete</source>
        <translation>标为已完成</translation>
    </message>
    <message>
        <source>Mark complete, or not</source>
        <translation>切换完成状态</translation>
    </message>
    <message>
        <source>Mark unreadable</source>
        <translation>标为无法辨认</translation>
    </message>
    <message>
        <source>Marks and joined or right-to-left scripts need the FriBiDi library. Install it.</source>
        <translation>附加符号、连写及从右向左的文字需要 FriBiDi 库。请安装。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Memory ran out at step {step}, on {description}. Close other programs, freeze the backbone or split the longest lines, and resume the run.</source>
        <translation>第 {step} 步时 {description} 内存不足。请关闭其他程序、冻结骨干网络或拆分最长的行，再恢复训练。</translation>
    </message>
    <message>
        <source>Memory ran short, so each batch now goes through the network in smaller parts.</source>
        <translation>内存不足，每个批次改为分成更小的部分计算。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge (one box: with the next)</source>
        <translation>合并（只选一个框时与下一个合并）</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s labels</source>
        <translation>合并同事的标签</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s labels…</source>
        <translation>合并同事的标签…</translation>
    </message>
    <message>
        <source>Merged {boxes} on {pages}.</source>
        <translation>已合并 {pages}上的 {boxes}。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟数</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像翻转</translation>
    </message>
    <message>
        <source>Misread</source>
        <translation>错误次数</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models (*.onnx *.pdiparams)</source>
        <translation>模型 (*.onnx *.pdiparams)</translation>
    </message>
    <message>
        <source>Models (*.onnx *.safetensors)</source>
        <translation>模型 (*.onnx *.safetensors)</translation>
    </message>
    <message>
        <source>Models (*.onnx)</source>
        <translation>模型 (*.onnx)</translation>
    </message>
    <message>
        <source>More ▾</source>
        <translation>更多 ▾</translation>
    </message>
    <message>
        <source>Most confused first</source>
        <translation>最易混淆的优先</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move one corner of a rectangle alone</source>
        <translation>单独移动矩形的一个角</translation>
    </message>
    <message>
        <source>Move to {split}</source>
        <translation>移至{split}</translation>
    </message>
    <message>
        <source>Moved {pages} to {split}.</source>
        <translation>已将 {pages}移至{split}。</translation>
    </message>
    <message>
        <source>Moved {pictures} to “{name}”. Ctrl+Z undoes it.</source>
        <translation>已将 {pictures}移至“{name}”。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Multi-scale</source>
        <translation>多尺度</translation>
    </message>
    <message>
        <source>NRTR guide</source>
        <translation>NRTR 引导</translation>
    </message>
    <message>
        <source>Name a new folder for the model</source>
        <translation>为模型的新文件夹命名</translation>
    </message>
    <message>
        <source>Name a new folder for the pen paths</source>
        <translation>为笔迹的新文件夹命名</translation>
    </message>
    <message>
        <source>Name the folder for its project</source>
        <translation>为项目文件夹命名</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Newly broken</source>
        <translation>新增错误</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>No better: {score} stayed at {after} on {samples}.</source>
        <translation>没有提升：在 {samples}上，{score}仍为 {after}。</translation>
    </message>
    <message>
        <source>No chosen font has a true glyph for it. Add a font that has.</source>
        <translation>所选字体都没有它的字形。请添加包含它的字体。</translation>
    </message>
    <message>
        <source>No class has the key {key} yet. Type a class once, and it gets one.</source>
        <translation>还没有类别使用按键 {key}。输入一次类别，即会为它分配按键。</translation>
    </message>
    <message>
        <source>No class was found for {pictures}. Label them here, list them in a file, or import the folder that holds a folder for each class.</source>
        <translation>有 {pictures}未找到类别。请在此标注、用文件列出，或导入按类别分文件夹的上级文件夹。</translation>
    </message>
    <message>
        <source>No complete page can be spared to validate on. Complete another, or move one to val.</source>
        <translation>没有多余的已完成页面可用于验证。请再完成一页，或将一页移至验证集。</translation>
    </message>
    <message>
        <source>No confirmed train line could be measured, so paper, ink and wear are random.</source>
        <translation>训练集中没有可测量的已确认行，纸张、墨色和磨损将随机生成。</translation>
    </message>
    <message>
        <source>No confirmed {noun} is in the train split. Move some pages to train.</source>
        <translation>训练集中没有已确认的{noun}。请将一些页面移至训练集。</translation>
    </message>
    <message>
        <source>No line for “{passage}”</source>
        <translation>“{passage}”没有对应的行</translation>
    </message>
    <message>
        <source>No line is confirmed for training yet.</source>
        <translation>还没有已确认的行可供训练。</translation>
    </message>
    <message>
        <source>No model named {name} is installed. `inktune models` lists them.</source>
        <translation>未安装名为 {name} 的模型。`inktune models` 可列出所有模型。</translation>
    </message>
    <message>
        <source>No page is complete yet.</source>
        <translation>还没有已完成的页面。</translation>
    </message>
    <message>
        <source>No page matches {wanted}. Give places from 1 to {number}, or file names.</source>
        <translation>没有与 {wanted} 匹配的页面。请给出 1 到 {number} 的序号或文件名。</translation>
    </message>
    <message>
        <source>No picture of the hand shows any ink. Box or draw at least one character.</source>
        <translation>字迹样本中都没有笔墨。请至少框选或手写一个字符。</translation>
    </message>
    <message>
        <source>No pictures here.</source>
        <translation>此处没有图片。</translation>
    </message>
    <message>
        <source>No runs yet. Confirm about fifty lines in Label, then go to Train.</source>
        <translation>还没有训练任务。请在“标注”中确认约五十行，再转到“训练”。</translation>
    </message>
    <message>
        <source>No scan is missing.</source>
        <translation>没有丢失的扫描件。</translation>
    </message>
    <message>
        <source>No scan is named like it. Put {label_file} beside its scan.</source>
        <translation>没有同名的扫描件。请将 {label_file} 放在其扫描件旁边。</translation>
    </message>
    <message>
        <source>No single file has its name and size.</source>
        <translation>没有唯一一个名称和大小都相符的文件。</translation>
    </message>
    <message>
        <source>No text for line {numbers}, read as “{text}”</source>
        <translation>第 {numbers} 行没有对应文本，识别结果为“{text}”</translation>
    </message>
    <message>
        <source>No train line is confirmed yet. Confirm some, or give a text file or a pattern.</source>
        <translation>训练集中还没有已确认的行。请确认一些，或提供文本文件或模式。</translation>
    </message>
    <message>
        <source>No train page has a suggestion to rank. Read the pages first, or add more.</source>
        <translation>训练集中没有可排序的预标注。请先识别页面，或添加更多页面。</translation>
    </message>
    <message>
        <source>No whole page can be spared, so validation uses {lines} from a page that also trains. Such scores flatter the model; label another page for a fair one.</source>
        <translation>没有多余的整页，验证将使用同时参与训练的页面中的 {lines}。这样的指标会偏高；请再标注一页以获得公正的结果。</translation>
    </message>
    <message>
        <source>No {kind} box is waiting for a label. Box some first.</source>
        <translation>没有待标注的{kind}框。请先框选一些。</translation>
    </message>
    <message>
        <source>Nobody handed you this project, so there is nothing to hand back. Export its labels instead.</source>
        <translation>此项目不是别人分发的，无法交回。请改为导出标签。</translation>
    </message>
    <message>
        <source>Nobody has fully checked {pages}: {named}</source>
        <translation>有 {pages}尚未完全核对：{named}</translation>
    </message>
    <message>
        <source>None of the missing scans is in {folder}. Choose the folder that they moved to.</source>
        <translation>{folder} 中没有丢失的扫描件。请选择它们现在所在的文件夹。</translation>
    </message>
    <message>
        <source>None of the pages in {file} is in this project. Open the one they came from.</source>
        <translation>{file} 中的页面都不在此项目中。请打开它们所属的项目。</translation>
    </message>
    <message>
        <source>None of the {noun}s could be scored. {left_out}</source>
        <translation>没有可评估的{noun}。{left_out}</translation>
    </message>
    <message>
        <source>None yet. {how_to_get_samples}</source>
        <translation>暂无。{how_to_get_samples}</translation>
    </message>
    <message>
        <source>Not complete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Not marked complete: {pages}. A detector will learn to miss any text that has no box there.</source>
        <translation>有 {pages}未标为已完成。检测模型会学着漏掉其中没有框的文本。</translation>
    </message>
    <message>
        <source>Not scored, since accepted in bulk or now without a label: {samples}.</source>
        <translation>因批量确认或已无标签而未计分：{samples}。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Notes on the preview</source>
        <translation>预览说明</translation>
    </message>
    <message>
        <source>Nothing could be exported: the boxes have no text, or their scans are missing.</source>
        <translation>没有可导出的内容：框没有文本，或扫描件已丢失。</translation>
    </message>
    <message>
        <source>Nothing could be read. {error}</source>
        <translation>未能识别任何内容。{error}</translation>
    </message>
    <message>
        <source>Nothing could be written, since no scan can be read. Relink the project&apos;s scans.</source>
        <translation>所有扫描件都无法读取，未写入任何内容。请重新关联项目的扫描件。</translation>
    </message>
    <message>
        <source>Nothing is left to train or to validate on. Import several characters of each writer.</source>
        <translation>没有剩余样本可供训练或验证。请为每位书写者导入多个字符。</translation>
    </message>
    <message>
        <source>Nothing is left to train or to validate on. {problem}</source>
        <translation>没有剩余样本可供训练或验证。{problem}</translation>
    </message>
    <message>
        <source>Nothing to read: every page is complete, or has been read by these models.</source>
        <translation>无需识别：所有页面均已完成，或已由这些模型识别过。</translation>
    </message>
    <message>
        <source>Nothing to review yet: train a model, or compare two</source>
        <translation>暂无评估：请训练一个模型，或比较两个模型</translation>
    </message>
    <message>
        <source>Nothing was added. If the preview looks right, give the same command with --lines N.</source>
        <translation>未添加任何内容。如果预览无误，请在同一命令后加上 --lines N。</translation>
    </message>
    <message>
        <source>Nothing was changed yet.</source>
        <translation>尚未做任何更改。</translation>
    </message>
    <message>
        <source>Nothing was imported. {where}: {reason}</source>
        <translation>未导入任何内容。{where}：{reason}</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Nudge by 1 or by 10 pixels</source>
        <translation>微移 1 或 10 像素</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load this model ({error}). Choose another.</source>
        <translation>ONNX Runtime 无法加载此模型（{error}）。请换一个。</translation>
    </message>
    <message>
        <source>On ONNX Runtime it answers {same} of {samples} exactly as Inktune.</source>
        <translation>在 ONNX Runtime 上，{samples}中有 {same} 个与 Inktune 的结果完全一致。</translation>
    </message>
    <message>
        <source>On {split}</source>
        <translation>数据：{split}</translation>
    </message>
    <message>
        <source>Only an SDT model&apos;s lines have pen paths to save as SVG. Give one (--model).</source>
        <translation>只有 SDT 模型写出的行才有可存为 SVG 的笔迹。请指定模型（--model）。</translation>
    </message>
    <message>
        <source>Only text is read box by box. The Kind menu suggests formulas and classes.</source>
        <translation>只有文本可以逐框识别。公式和类别请用“类型”菜单预标注。</translation>
    </message>
    <message>
        <source>Open a folder of scans</source>
        <translation>打开扫描件文件夹</translation>
    </message>
    <message>
        <source>Open a folder of scans, or a project</source>
        <translation>打开扫描件文件夹或项目</translation>
    </message>
    <message>
        <source>Open a folder of scans…</source>
        <translation>打开扫描件文件夹…</translation>
    </message>
    <message>
        <source>Open a pack or a hand-out</source>
        <translation>打开项目包或分发包</translation>
    </message>
    <message>
        <source>Open a pack or hand-out…</source>
        <translation>打开项目包或分发包…</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>在“标注”中打开</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open the next</source>
        <translation>打开下一个</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Or choose another source under Models (`inktune models --source`): Hugging Face, ModelScope or a mirror. Or get the model elsewhere, and add its folder or file there (`inktune add-model`).</source>
        <translation>也可以在“模型”中另选来源（`inktune models --source`）：Hugging Face、ModelScope 或镜像。还可以从别处获取模型，再在那里添加其文件夹或文件（`inktune add-model`）。</translation>
    </message>
    <message>
        <source>Or get model.safetensors of {repository} elsewhere, and give it as the base.</source>
        <translation>也可以从别处获取 {repository} 的 model.safetensors，将其用作基础模型。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>PPOCRLabel shows outlines that have other than four corners ({polygons:,} here), but cannot crop them. For crops, export a recognition set.</source>
        <translation>PPOCRLabel 能显示非四点的轮廓（此处有 {polygons:,} 个），但不能裁剪。如需裁剪图，请导出识别数据集。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Pack the project…</source>
        <translation>打包项目…</translation>
    </message>
    <message>
        <source>Packed {pages} into {out}.</source>
        <translation>已将 {pages}打包到 {out}。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Packing the labels</source>
        <translation>打包标签</translation>
    </message>
    <message>
        <source>Paddle sees {gpus}, so {wanted} cannot be used. Choose cpu, or run `inktune doctor`.</source>
        <translation>Paddle 找到 {gpus}，无法使用 {wanted}。请选择 cpu，或运行 `inktune doctor`。</translation>
    </message>
    <message>
        <source>PaddleOCR and PaddleX detection set</source>
        <translation>PaddleOCR 和 PaddleX 检测数据集</translation>
    </message>
    <message>
        <source>PaddleOCR and PaddleX recognition set</source>
        <translation>PaddleOCR 和 PaddleX 识别数据集</translation>
    </message>
    <message>
        <source>PaddleOCR cannot load {folder} ({error}). {how_to_get_it}</source>
        <translation>PaddleOCR 无法加载 {folder}（{error}）。{how_to_get_it}</translation>
    </message>
    <message>
        <source>PaddleOCR ignores a box whose text is “*”; the set has {stars:,}.</source>
        <translation>PaddleOCR 会忽略文本为“*”的框，此数据集中有 {stars:,} 个。</translation>
    </message>
    <message>
        <source>PaddleOCR&apos;s default. Slow to tune without a GPU.</source>
        <translation>PaddleOCR 的默认模型。没有 GPU 时微调较慢。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Page name</source>
        <translation>页面名称</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Pages and labels go back to that moment. What you have now is backed up first. Runs stay.</source>
        <translation>页面和标签将回到那一刻。当前内容会先备份，训练任务不受影响。</translation>
    </message>
    <message>
        <source>Pages are still being read. Cancel that first.</source>
        <translation>仍在识别页面，请先取消。</translation>
    </message>
    <message>
        <source>Pages without a picture box, whole</source>
        <translation>无图片框的页面按整页处理</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Paper, ink, size and wear are taken from your train lines.</source>
        <translation>纸张、墨色、字号和磨损取自训练集的文本行。</translation>
    </message>
    <message>
        <source>Paste a transcript</source>
        <translation>粘贴转录文本</translation>
    </message>
    <message>
        <source>Paste a transcript…</source>
        <translation>粘贴转录文本…</translation>
    </message>
    <message>
        <source>Paste this page&apos;s text. Its line breaks need not match the page&apos;s.</source>
        <translation>粘贴本页的文本，换行不必与页面一致。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused. The time budget stands still.</source>
        <translation>已暂停，时间预算停止计时。</translation>
    </message>
    <message>
        <source>Pen paths</source>
        <translation>笔迹</translation>
    </message>
    <message>
        <source>Pen paths as SVG</source>
        <translation>SVG 格式的笔迹</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Picture ({about})</source>
        <translation>图片（{about}）</translation>
    </message>
    <message>
        <source>Picture grid</source>
        <translation>图片网格</translation>
    </message>
    <message>
        <source>Picture size</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.bmp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.tif *.bmp)</translation>
    </message>
    <message>
        <source>Pictures of a hand need an SDT model to write in it. Give one (--model).</source>
        <translation>字迹样本需要 SDT 模型来书写。请指定模型（--model）。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Pre-label to match {transcripts} with the pages&apos; lines.</source>
        <translation>请进行预标注，以将 {transcripts}与页面的文本行对应。</translation>
    </message>
    <message>
        <source>Pre-labelling</source>
        <translation>预标注</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Preparing your samples</source>
        <translation>准备样本</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Printing lines</source>
        <translation>生成文本行</translation>
    </message>
    <message>
        <source>Printing the demo&apos;s pages</source>
        <translation>生成演示页面</translation>
    </message>
    <message>
        <source>Process {rank} has done its part. Process 0 gives the verdict.</source>
        <translation>进程 {rank} 已完成其部分。结论由进程 0 给出。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Puts classes that are taken for each other side by side. Else they go by name.</source>
        <translation>将容易混淆的类别排在一起，否则按名称排序。</translation>
    </message>
    <message>
        <source>Queue another run</source>
        <translation>再排队一个任务</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Range of {names}</source>
        <translation>{names} 的区间</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals, resampled by {unit}.</source>
        <translation>范围为 95% 置信区间，按{unit}重采样。</translation>
    </message>
    <message>
        <source>Ranking the suggestions</source>
        <translation>为预标注排序</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新识别</translation>
    </message>
    <message>
        <source>Read all pages</source>
        <translation>识别全部页面</translation>
    </message>
    <message>
        <source>Read corrections from Excel…</source>
        <translation>从 Excel 读取更正…</translation>
    </message>
    <message>
        <source>Read corrections from a report</source>
        <translation>从报告读取更正</translation>
    </message>
    <message>
        <source>Read the pages with a model, or press W and drag round a line.</source>
        <translation>用模型识别页面，或按 W 后拖动框选一行。</translation>
    </message>
    <message>
        <source>Read this page</source>
        <translation>识别本页</translation>
    </message>
    <message>
        <source>Read what they find with {chosen}</source>
        <translation>用 {chosen} 识别检测结果</translation>
    </message>
    <message>
        <source>Reader: reads a line</source>
        <translation>识别模型：识别文本行</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Reading corrections</source>
        <translation>读取更正</translation>
    </message>
    <message>
        <source>Reading formulas</source>
        <translation>识别公式</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>读取标签</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>识别页面</translation>
    </message>
    <message>
        <source>Reading the box</source>
        <translation>识别所选框</translation>
    </message>
    <message>
        <source>Reading the page</source>
        <translation>识别本页</translation>
    </message>
    <message>
        <source>Reading the workbook</source>
        <translation>读取工作簿</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Recommended for this script.</source>
        <translation>推荐用于此文字。</translation>
    </message>
    <message>
        <source>Recommended: accurate, and quick to run and to tune.</source>
        <translation>推荐：准确，推理和微调都快。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Red is wrong. Orange stands beside something that is missing.</source>
        <translation>红色表示错误，橙色表示旁边有遗漏。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo: {undone}</source>
        <translation>重做：{undone}</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新关联</translation>
    </message>
    <message>
        <source>Relink moved scans…</source>
        <translation>重新关联已移动的扫描件…</translation>
    </message>
    <message>
        <source>Relinked {relinked:,} of {scans}.</source>
        <translation>{scans}中已重新关联 {relinked:,} 个。</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>重新关联</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove from the project…</source>
        <translation>从项目中移除…</translation>
    </message>
    <message>
        <source>Remove pages</source>
        <translation>移除页面</translation>
    </message>
    <message>
        <source>Remove the generated lines, and generate them again.</source>
        <translation>请移除合成文本行，再重新合成。</translation>
    </message>
    <message>
        <source>Remove the generated lines…</source>
        <translation>移除合成文本行…</translation>
    </message>
    <message>
        <source>Remove {lines}? Your own lines and your models stay.</source>
        <translation>移除 {lines}吗？你自己的文本行和模型会保留。</translation>
    </message>
    <message>
        <source>Remove {model} from this computer? It would have to be added again.</source>
        <translation>从本机移除 {model} 吗？再次使用需要重新添加。</translation>
    </message>
    <message>
        <source>Remove {model} from this computer? It would have to be downloaded again.</source>
        <translation>从本机移除 {model} 吗？再次使用需要重新下载。</translation>
    </message>
    <message>
        <source>Remove {pages} and their labels from the project? The scans stay.</source>
        <translation>从项目中移除 {pages}及其标签吗？扫描件会保留。</translation>
    </message>
    <message>
        <source>Removed {lines}.</source>
        <translation>已移除 {lines}。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Removing the generated lines</source>
        <translation>移除合成文本行</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename a class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rendered</source>
        <translation>渲染效果</translation>
    </message>
    <message>
        <source>Rendering the {noun}s</source>
        <translation>渲染{noun}</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replaced in {lines}. Ctrl+Z undoes it.</source>
        <translation>已在 {lines}中替换。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>调整形状</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restored the backup of {made:%Y-%m-%d %H:%M}.</source>
        <translation>已恢复 {made:%Y-%m-%d %H:%M} 的备份。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复训练</translation>
    </message>
    <message>
        <source>Review {noun} by {noun}</source>
        <translation>逐个查看{noun}</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rows are the truth, columns the answer. Click a cell to see its pictures.</source>
        <translation>行为真值，列为预测。点击单元格可查看其图片。</translation>
    </message>
    <message>
        <source>Rows with rare or often misread characters come up more often.</source>
        <translation>含罕见或易错字符的行会更常出现。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Run on show</source>
        <translation>显示的训练任务</translation>
    </message>
    <message>
        <source>Run {run}, on {device}</source>
        <translation>训练任务 {run}，设备：{device}</translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>其他候选</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Russian, Ukrainian, Belarusian</source>
        <translation>俄文、乌克兰文、白俄罗斯文</translation>
    </message>
    <message>
        <source>SDT trains on pen paths, which few users have: scans will not do. Import a public set, such as CASIA-OLHWDB for Chinese, or Chars74K&apos;s EnglishHnd for Latin letters. One trained model then serves any project.</source>
        <translation>SDT 需要用笔迹训练，扫描件不行，而这类数据很少有人具备。请导入公开数据集，如中文的 CASIA-OLHWDB 或拉丁字母的 Chars74K EnglishHnd。训练好的模型可用于任何项目。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save it as .xlsx.</source>
        <translation>请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or choose its encoding (--encoding): gb18030 for Chinese Windows, cp1252 for Western Windows, utf-16 for “Unicode text”.</source>
        <translation>请另存为 UTF-8，或选择其编码（--encoding）：中文 Windows 用 gb18030，西欧 Windows 用 cp1252，“Unicode 文本”用 utf-16。</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>保存这些设置</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saving the workbook</source>
        <translation>保存工作簿</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描件</translation>
    </message>
    <message>
        <source>Scans are JPEG, PNG, TIFF, WebP, BMP or PDF.</source>
        <translation>扫描件应为 JPEG、PNG、TIFF、WebP、BMP 或 PDF。</translation>
    </message>
    <message>
        <source>Scans, with or without label files.</source>
        <translation>扫描件，可带标签文件。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率策略</translation>
    </message>
    <message>
        <source>Scored on</source>
        <translation>评估时间</translation>
    </message>
    <message>
        <source>Scores by class</source>
        <translation>各类别的指标</translation>
    </message>
    <message>
        <source>Scores by length</source>
        <translation>按长度统计的指标</translation>
    </message>
    <message>
        <source>Scoring the model</source>
        <translation>评估模型</translation>
    </message>
    <message>
        <source>Search names and labels</source>
        <translation>搜索名称和标签</translation>
    </message>
    <message>
        <source>Search the base models</source>
        <translation>搜索基础模型</translation>
    </message>
    <message>
        <source>Search the pages</source>
        <translation>搜索页面</translation>
    </message>
    <message>
        <source>Search the text</source>
        <translation>搜索文本</translation>
    </message>
    <message>
        <source>Searchable PDF</source>
        <translation>可搜索的 PDF</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select all pages in the list</source>
        <translation>选择列表中的全部页面</translation>
    </message>
    <message>
        <source>Select one class to rename, or several to merge</source>
        <translation>选择一个类别以重命名，或选择多个以合并</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Select some pictures first.</source>
        <translation>请先选择图片。</translation>
    </message>
    <message>
        <source>Select some pictures, then type their class or press its number.</source>
        <translation>请先选择图片，再输入类别或按其数字键。</translation>
    </message>
    <message>
        <source>Settings of {run}</source>
        <translation>{run} 的设置</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Shift+drag it</source>
        <translation>Shift+拖动该角</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show its curves</source>
        <translation>查看曲线</translation>
    </message>
    <message>
        <source>Show others</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Show {notes}</source>
        <translation>查看 {notes}</translation>
    </message>
    <message>
        <source>Simplified Chinese Windows</source>
        <translation>简体中文 Windows</translation>
    </message>
    <message>
        <source>Single characters by writer: CASIA POT, InkML or JSON files. Scans hold no pen paths.</source>
        <translation>按书写者分组的单字：CASIA POT、InkML 或 JSON 文件。扫描件不含笔迹。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Slanted</source>
        <translation>倾斜框</translation>
    </message>
    <message>
        <source>Sort the lines into reading order</source>
        <translation>按阅读顺序排列文本行</translation>
    </message>
    <message>
        <source>Source of the look</source>
        <translation>外观来源</translation>
    </message>
    <message>
        <source>Source of the text</source>
        <translation>文本来源</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Spaces are ignored.</source>
        <translation>已忽略空格。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>verb</comment>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split at the caret or the pointer</source>
        <translation>在光标或指针处拆分</translation>
    </message>
    <message>
        <source>Split: test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Split: train</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Split: val</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Step of {run}</source>
        <translation>{run} 的步数</translation>
    </message>
    <message>
        <source>Step {step}: </source>
        <translation>第 {step} 步：</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Stock PaddleOCR&apos;s engine {engine} fails on the export ({cause}). Nothing was kept.</source>
        <translation>原版 PaddleOCR 的 {engine} 引擎无法运行导出的模型（{cause}）。未保留任何内容。</translation>
    </message>
    <message>
        <source>Stock PaddleOCR&apos;s engine {engine} reads {same} of {lines} exactly as Inktune.</source>
        <translation>原版 PaddleOCR 的 {engine} 引擎在 {lines}中有 {same} 行与 Inktune 的结果完全一致。</translation>
    </message>
    <message>
        <source>Stopped before training began, so there is no model to keep.</source>
        <translation>训练开始前即已停止，没有可保留的模型。</translation>
    </message>
    <message>
        <source>Straighten the pages</source>
        <translation>摆正页面</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>预标注</translation>
    </message>
    <message>
        <source>Suggest classes</source>
        <translation>预标注类别</translation>
    </message>
    <message>
        <source>Suggest formulas</source>
        <translation>预标注公式</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>已预标注</translation>
    </message>
    <message>
        <source>Suggesting classes</source>
        <translation>预标注类别</translation>
    </message>
    <message>
        <source>Suggesting labels</source>
        <translation>预标注</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Sure but wrong</source>
        <translation>高置信度错误</translation>
    </message>
    <message>
        <source>Switch this off where a 6 could be taken for a 9.</source>
        <translation>如果 6 可能被认成 9，请关闭此项。</translation>
    </message>
    <message>
        <source>Synthesise</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Synthesise lines to train on</source>
        <translation>合成训练用文本行</translation>
    </message>
    <message>
        <source>Synthesise lines to train on…</source>
        <translation>合成训练用文本行…</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Tag…</source>
        <translation>标记…</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Take back the confirmation</source>
        <translation>撤回确认</translation>
    </message>
    <message>
        <source>Take corrections</source>
        <translation>采用更正</translation>
    </message>
    <message>
        <source>Take or leave</source>
        <translation>切换是否采用</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the files&apos; version</source>
        <translation>采用文件中的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Take theirs for the rest</source>
        <translation>其余都采用对方的</translation>
    </message>
    <message>
        <source>Take {corrections}</source>
        <translation>采用 {corrections}</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>泰米尔文</translation>
    </message>
    <message>
        <source>Teach PaddleOCR to read your documents: correct what it misreads, train, and see what it gained.</source>
        <translation>让 PaddleOCR 学会识别你的文档：更正错误，训练，再查看提升。</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>泰卢固文</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text (*.txt);;All files (*)</source>
        <translation>文本 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Text cannot be turned off.</source>
        <translation>文本类型不能关闭。</translation>
    </message>
    <message>
        <source>Text cannot be written as {format}. Choose from {text_outputs}.</source>
        <translation>无法将文本写为 {format}。可选：{text_outputs}。</translation>
    </message>
    <message>
        <source>Text file</source>
        <translation>文本文件</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>That box has moved or gone since, so “{text}” was not stored.</source>
        <translation>该框已被移动或删除，“{text}”未保存。</translation>
    </message>
    <message>
        <source>That box is no longer in the project.</source>
        <translation>该框已不在项目中。</translation>
    </message>
    <message>
        <source>That is more than {most_characters:,} characters. Paste this page&apos;s text alone.</source>
        <translation>超过了 {most_characters:,} 个字符。请只粘贴本页的文本。</translation>
    </message>
    <message>
        <source>That page is no longer in the project.</source>
        <translation>该页面已不在项目中。</translation>
    </message>
    <message>
        <source>That was the last page in the list.</source>
        <translation>已是列表中的最后一页。</translation>
    </message>
    <message>
        <source>That workbook has no corrections that the labels lack.</source>
        <translation>该工作簿中没有新的更正。</translation>
    </message>
    <message>
        <source>The CNN+LSTM</source>
        <translation>CNN+LSTM 模型</translation>
    </message>
    <message>
        <source>The Kind menu</source>
        <translation>“类型”菜单</translation>
    </message>
    <message>
        <source>The address of a mirror of Hugging Face</source>
        <translation>Hugging Face 镜像的地址</translation>
    </message>
    <message>
        <source>The base already reads a sample of your lines as they are labelled, so expect little gain.</source>
        <translation>基础模型对抽样文本行的识别已与标签一致，预计提升不大。</translation>
    </message>
    <message>
        <source>The base gets {base_error} of the characters wrong</source>
        <translation>基础模型的字符错误率为 {base_error}</translation>
    </message>
    <message>
        <source>The base gets {base_error} of the characters wrong, and is small enough to learn whole.</source>
        <translation>基础模型的字符错误率为 {base_error}，且模型较小，可以整体训练。</translation>
    </message>
    <message>
        <source>The base&apos;s H-mean is {score}, and {pages} can teach the backbone too.</source>
        <translation>基础模型的 H-mean 为 {score}，{pages}足以同时训练骨干网络。</translation>
    </message>
    <message>
        <source>The base&apos;s H-mean is {score}, and {pages} cannot teach the backbone.</source>
        <translation>基础模型的 H-mean 为 {score}，{pages}不足以训练骨干网络。</translation>
    </message>
    <message>
        <source>The beam must be from 1 to {widest_beam} wide.</source>
        <translation>束宽必须在 1 到 {widest_beam} 之间。</translation>
    </message>
    <message>
        <source>The best is {lines}.</source>
        <translation>最好的是 {lines}。</translation>
    </message>
    <message>
        <source>The box of “{text}” has no corners, or none on {page}. Check the scan.</source>
        <translation>“{text}”的框没有角点，或角点都不在 {page} 上。请检查扫描件。</translation>
    </message>
    <message>
        <source>The boxes that hold</source>
        <translation>框的类型</translation>
    </message>
    <message>
        <source>The boxes were scaled to the new scan. Check each one and confirm it again.</source>
        <translation>已按新扫描件缩放各框。请逐一核对并重新确认。</translation>
    </message>
    <message>
        <source>The check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The classes are the variants. For the {level} level, import its lists alone.</source>
        <translation>类别取自 variant 层级。如需 {level} 层级，请单独导入其列表。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs and try again.</source>
        <translation>内存不足。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>The cost of 8 bits cannot be measured. {error}</source>
        <translation>无法测量 8 位量化的损失。{error}</translation>
    </message>
    <message>
        <source>The daily backup</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>The demo project is in {folder}.</source>
        <translation>演示项目位于 {folder}。</translation>
    </message>
    <message>
        <source>The export answers otherwise on {samples}. Nothing was kept.</source>
        <translation>导出的模型在 {samples}上结果不同。未保留任何内容。</translation>
    </message>
    <message>
        <source>The export is for ONNX Runtime only. {error}</source>
        <translation>此次导出仅适用于 ONNX Runtime。{error}</translation>
    </message>
    <message>
        <source>The file cannot be read in this encoding.</source>
        <translation>无法用此编码读取该文件。</translation>
    </message>
    <message>
        <source>The files differ from {labels} changed or deleted here. Which version counts?</source>
        <translation>文件与此处修改或删除过的 {labels}不一致。以哪个版本为准？</translation>
    </message>
    <message>
        <source>The files do not say that these are {kinds}. To import them again, use --kind {option}.</source>
        <translation>文件中未注明这些是{kinds}。重新导入时请使用 --kind {option}。</translation>
    </message>
    <message>
        <source>The files of {lines} are gone. {again}</source>
        <translation>有 {lines}的文件已丢失。{again}</translation>
    </message>
    <message>
        <source>The files replaced {labels}. A backup was made first.</source>
        <translation>文件替换了 {labels}。已事先备份。</translation>
    </message>
    <message>
        <source>The folder {nearest} is read-only. Choose a folder that you can write to.</source>
        <translation>文件夹 {nearest} 是只读的。请选择可写入的文件夹。</translation>
    </message>
    <message>
        <source>The formula as typed</source>
        <translation>所输入公式的预览</translation>
    </message>
    <message>
        <source>The formula ends in a backslash.</source>
        <translation>公式以反斜杠结尾。</translation>
    </message>
    <message>
        <source>The formula is nested more than {max_depth} deep.</source>
        <translation>公式嵌套超过 {max_depth} 层。</translation>
    </message>
    <message>
        <source>The label has a character that the project&apos;s codes do not allow.</source>
        <translation>标签含有项目字符规则不允许的字符。</translation>
    </message>
    <message>
        <source>The label is too long for its box. Check its direction, or split it.</source>
        <translation>标签相对于框过长。请检查其方向，或拆分。</translation>
    </message>
    <message>
        <source>The labels do not look like codes. State the characters or a pattern yourself.</source>
        <translation>这些标签看不出固定规则。请自行指定字符或模式。</translation>
    </message>
    <message>
        <source>The labels look like codes. `inktune codes --suggested` makes the model smaller and surer.</source>
        <translation>这些标签似乎有固定规则。`inktune codes --suggested` 可使模型更小、更可靠。</translation>
    </message>
    <message>
        <source>The labels that the model doubts most come first. Look at each crop, and correct it with F2.</source>
        <translation>模型最怀疑的标签排在最前。请查看每张裁剪图，按 F2 更正。</translation>
    </message>
    <message>
        <source>The labels that {judge} doubts most:</source>
        <translation>{judge} 最怀疑的标签：</translation>
    </message>
    <message>
        <source>The language changes when you next start Inktune.</source>
        <translation>语言将在下次启动 Inktune 时更改。</translation>
    </message>
    <message>
        <source>The listed split was not used for {images}: the crops of one page share a split, and a labelled page keeps the one that it has here.</source>
        <translation>有 {images}未采用列表中的数据集：同一页的裁剪图属于同一数据集，已标注的页面保持现有划分。</translation>
    </message>
    <message>
        <source>The look comes from fonts or from an SDT model. Give one of them.</source>
        <translation>外观来自字体或 SDT 模型。请只指定一种。</translation>
    </message>
    <message>
        <source>The loss stayed so, and training ended with its best model. Lower the learning rate.</source>
        <translation>损失持续异常，训练已结束并保留最佳模型。请降低学习率。</translation>
    </message>
    <message>
        <source>The loss was not a number at step {step:,}, so that step was skipped.</source>
        <translation>第 {step:,} 步的损失不是有效数字，已跳过该步。</translation>
    </message>
    <message>
        <source>The model gains {characters}: {listed}</source>
        <translation>模型新增 {characters}：{listed}</translation>
    </message>
    <message>
        <source>The model gains {symbols}: {new}</source>
        <translation>模型新增 {symbols}：{new}</translation>
    </message>
    <message>
        <source>The model has not learnt to write it.</source>
        <translation>模型未学过书写它。</translation>
    </message>
    <message>
        <source>The model reads “{text}”. Your text is kept; clear it to take the model&apos;s.</source>
        <translation>模型识别为“{text}”。已保留你的文本；清空后即可采用模型的结果。</translation>
    </message>
    <message>
        <source>The model wrote no line whole. Train it for longer, or use fonts.</source>
        <translation>模型未能写出完整的一行。请延长训练，或使用字体。</translation>
    </message>
    <message>
        <source>The model wrote nothing for one of its characters.</source>
        <translation>模型未能写出其中某个字符。</translation>
    </message>
    <message>
        <source>The name {name} is taken. Choose another, or resume that run.</source>
        <translation>名称 {name} 已被占用。请换一个，或恢复该训练任务。</translation>
    </message>
    <message>
        <source>The names of its files are not {encoding} text.</source>
        <translation>其中的文件名不是 {encoding} 编码。</translation>
    </message>
    <message>
        <source>The page has been removed.</source>
        <translation>该页面已被移除。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>该图片</translation>
    </message>
    <message>
        <source>The preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The preview is a PNG picture. Give a name that ends in .png, not {out}.</source>
        <translation>预览是 PNG 图片。请使用以 .png 结尾的名称，而不是 {out}。</translation>
    </message>
    <message>
        <source>The project has no confirmed text to check. {how_to_get_samples}</source>
        <translation>项目中没有已确认的文本可供检查。{how_to_get_samples}</translation>
    </message>
    <message>
        <source>The project has no confirmed {kind} box. Confirm some, then export again.</source>
        <translation>项目中没有已确认的{kind}框。请先确认一些，再导出。</translation>
    </message>
    <message>
        <source>The project has no evaluation {name}. Evaluate a model first.</source>
        <translation>项目中没有评估 {name}。请先评估一个模型。</translation>
    </message>
    <message>
        <source>The project has no pages to read. Import some scans first.</source>
        <translation>项目中没有可识别的页面。请先导入扫描件。</translation>
    </message>
    <message>
        <source>The project has no text yet. Pre-label its pages, then export again.</source>
        <translation>项目中还没有文本。请先预标注页面，再导出。</translation>
    </message>
    <message>
        <source>The project has {kind} boxes. Delete them, or change their kind, to turn them off.</source>
        <translation>项目中还有{kind}框。请先删除它们或更改其类型，再关闭。</translation>
    </message>
    <message>
        <source>The project has {number} confirmed {nouns}. Training needs one to learn from and one to check on.</source>
        <translation>项目中有 {number} 个已确认的{nouns}。训练至少需要一个用于学习、一个用于验证。</translation>
    </message>
    <message>
        <source>The run {busy} is still training. Wait for it, or stop it.</source>
        <translation>训练任务 {busy} 仍在进行。请等待或将其停止。</translation>
    </message>
    <message>
        <source>The run {name} ended before it had a model. Train again.</source>
        <translation>训练任务 {name} 在产生模型前就结束了。请重新训练。</translation>
    </message>
    <message>
        <source>The run {name} is still training. Wait for it, or stop it.</source>
        <translation>训练任务 {name} 仍在进行。请等待或将其停止。</translation>
    </message>
    <message>
        <source>The run {run} is finished. To train it further, start a run with it as the base.</source>
        <translation>训练任务 {run} 已完成。如需继续训练，请以它为基础模型新建任务。</translation>
    </message>
    <message>
        <source>The scan of {page} has changed, so boxes may not fit.</source>
        <translation>{page} 的扫描件已更改，框可能对不上。</translation>
    </message>
    <message>
        <source>The scan of {page} has changed, so its boxes may no longer fit. Put the old one back, or look at the page in Label and keep the new one.</source>
        <translation>{page} 的扫描件已更改，框可能不再对应。请放回原扫描件，或在“标注”中查看该页并保留新扫描件。</translation>
    </message>
    <message>
        <source>The scores follow {labels} corrected since.</source>
        <translation>指标已计入之后更正的 {labels}。</translation>
    </message>
    <message>
        <source>The selected sample</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>The setting “{title}” must be a number from {least:,} to {most:,}.</source>
        <translation>设置“{title}”必须是 {least:,} 到 {most:,} 之间的数字。</translation>
    </message>
    <message>
        <source>The setting “{title}” must be a number, or empty.</source>
        <translation>设置“{title}”必须是数字，或留空。</translation>
    </message>
    <message>
        <source>The setting “{title}” must be a whole number, or empty.</source>
        <translation>设置“{title}”必须是整数，或留空。</translation>
    </message>
    <message>
        <source>The setting “{title}” must be one of: {kind}.</source>
        <translation>设置“{title}”必须是以下之一：{kind}。</translation>
    </message>
    <message>
        <source>The text comes from one place. Give a text file, a pattern or dates, not several.</source>
        <translation>文本只能有一个来源。文本文件、模式和日期请只指定一种。</translation>
    </message>
    <message>
        <source>The text is against the project&apos;s codes: {objection}. Choose another text.</source>
        <translation>文本不符合项目的字符规则：{objection}。请换用其他文本。</translation>
    </message>
    <message>
        <source>The text of {scan} is in {name}.</source>
        <translation>{scan} 的文本在 {name} 中。</translation>
    </message>
    <message>
        <source>The text repeats labels of val or test. Choose another text.</source>
        <translation>文本与验证集或测试集的标签重复。请换用其他文本。</translation>
    </message>
    <message>
        <source>The text that you typed last could not be saved. Leave anyway?</source>
        <translation>最后输入的文本未能保存。仍要离开吗？</translation>
    </message>
    <message>
        <source>The time ran out after {step:,} steps.</source>
        <translation>训练 {step:,} 步后时间用尽。</translation>
    </message>
    <message>
        <source>The train split has one confirmed {noun}, and val has none.</source>
        <translation>训练集中只有一个已确认的{noun}，验证集中没有。</translation>
    </message>
    <message>
        <source>The train split is empty, so there is nothing to learn from.</source>
        <translation>训练集为空，没有可学习的内容。</translation>
    </message>
    <message>
        <source>The weights do not fit the network: {name} has another size. Choose other weights.</source>
        <translation>权重与网络不匹配：{name} 的尺寸不同。请选择其他权重。</translation>
    </message>
    <message>
        <source>The whole page as a picture</source>
        <translation>整页作为图片</translation>
    </message>
    <message>
        <source>The words of your train labels</source>
        <translation>训练集标签中的词</translation>
    </message>
    <message>
        <source>The {lines}:</source>
        <translation>最值得标注的 {lines}：</translation>
    </message>
    <message>
        <source>The {pages} that would teach most:</source>
        <translation>最值得标注的 {pages}：</translation>
    </message>
    <message>
        <source>The {task} task</source>
        <translation>{task} 任务</translation>
    </message>
    <message>
        <source>There are no new scans.</source>
        <translation>没有新的扫描件。</translation>
    </message>
    <message>
        <source>There are no scans or labels in {names}. Choose a folder of images or PDF files.</source>
        <translation>{names} 中没有扫描件或标签。请选择含图像或 PDF 的文件夹。</translation>
    </message>
    <message>
        <source>There is an NVIDIA driver, but training would use the CPU. {why_no_gpu}</source>
        <translation>已安装 NVIDIA 驱动，但训练将使用 CPU。{why_no_gpu}</translation>
    </message>
    <message>
        <source>There is no device “{wanted}”. Choose auto, cpu, gpu or gpu:N.</source>
        <translation>没有设备“{wanted}”。请选择 auto、cpu、gpu 或 gpu:N。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. `inktune --help` lists what works without one.</source>
        <translation>没有可用于打开窗口的显示器。`inktune --help` 列出了无需显示器的功能。</translation>
    </message>
    <message>
        <source>There is no folder or command “{project}”. `inktune --help` lists the commands.</source>
        <translation>没有名为“{project}”的文件夹或命令。`inktune --help` 可列出所有命令。</translation>
    </message>
    <message>
        <source>There is no formula reader yet. Label some formulas and train one. {how_to_get_it}</source>
        <translation>还没有公式识别模型。请标注一些公式并训练一个。{how_to_get_it}</translation>
    </message>
    <message>
        <source>There is no label format called {format}. Choose from {exports}.</source>
        <translation>没有名为 {format} 的标签格式。可选：{exports}。</translation>
    </message>
    <message>
        <source>There is no model “{name}”. Give a run&apos;s name, a model folder, an .onnx file, or an official name such as {default}. The reader {starter} comes with Inktune.</source>
        <translation>没有模型“{name}”。请给出训练任务名称、模型文件夹、.onnx 文件，或 {default} 等官方名称。Inktune 自带识别模型 {starter}。</translation>
    </message>
    <message>
        <source>There is no official model “{name}”. `inktune models` lists them.</source>
        <translation>没有名为“{name}”的官方模型。`inktune models` 可列出所有模型。</translation>
    </message>
    <message>
        <source>There is no page to hand out. Choose some whose scans are in place.</source>
        <translation>没有可分发的页面。请选择扫描件未丢失的页面。</translation>
    </message>
    <message>
        <source>There is no preset “{preset}”. This task has: {presets}.</source>
        <translation>没有预设“{preset}”。此任务的预设：{presets}。</translation>
    </message>
    <message>
        <source>There is no reading to undo.</source>
        <translation>没有可撤销的识别。</translation>
    </message>
    <message>
        <source>There is no run to resume. Start a new one.</source>
        <translation>没有可恢复的训练任务。请新建一个。</translation>
    </message>
    <message>
        <source>There is no run {name} to resume. Start a new one.</source>
        <translation>没有可恢复的训练任务 {name}。请新建一个。</translation>
    </message>
    <message>
        <source>There is no task “{name}”. Choose from: {tasks}.</source>
        <translation>没有任务“{name}”。可选：{tasks}。</translation>
    </message>
    <message>
        <source>There is no {role} yet. {how_to_get_samples} Then train one.</source>
        <translation>还没有{role}。{how_to_get_samples}然后训练一个。</translation>
    </message>
    <message>
        <source>There was no validation set, so {pages} moved from train to val.</source>
        <translation>没有验证集，已将 {pages}从训练集移至验证集。</translation>
    </message>
    <message>
        <source>These are pictures of the pen paths. The format svg holds the paths themselves.</source>
        <translation>这些是笔迹的图像。svg 格式才包含笔迹本身。</translation>
    </message>
    <message>
        <source>These teach most: the model is unsure of them, and they are unlike what is labelled and each other.</source>
        <translation>这些最值得标注：模型对它们没有把握，且它们与已标注内容及彼此都不相似。</translation>
    </message>
    <message>
        <source>This backbone sees fine differences as it is, and tuning it is slow.</source>
        <translation>此骨干网络本身就能分辨细微差别，而且微调很慢。</translation>
    </message>
    <message>
        <source>This box has no {label} yet. Type it, mark it unreadable with F4, or pass it with Down.</source>
        <translation>此框还没有{label}。请输入，或按 F4 标为无法辨认，或按 ↓ 跳过。</translation>
    </message>
    <message>
        <source>This cannot be drawn here. It is stored as you typed it.</source>
        <translation>此处无法渲染，将按输入原样保存。</translation>
    </message>
    <message>
        <source>This model has not learnt to write {lacking}. Use a font for those.</source>
        <translation>此模型未学过书写 {lacking}。这些字符请使用字体。</translation>
    </message>
    <message>
        <source>This model uses ONNX opset {opset}. Export it again with {oldest_opset} or later.</source>
        <translation>此模型使用 ONNX opset {opset}。请用 {oldest_opset} 或更高版本重新导出。</translation>
    </message>
    <message>
        <source>This project is open in another window, on {computer}, so it is read-only here. Close that window and open the project again to make changes.</source>
        <translation>此项目已在 {computer} 上的另一个窗口中打开，此处为只读。如需修改，请关闭那个窗口后重新打开项目。</translation>
    </message>
    <message>
        <source>This project now pre-labels with {models}. Change that under Models.</source>
        <translation>此项目现在用 {models} 预标注。可在“模型”中更改。</translation>
    </message>
    <message>
        <source>This region has several lines of text and no outlines for them. Segment its lines.</source>
        <translation>此区域有多行文本，但没有各行的轮廓。请先分行。</translation>
    </message>
    <message>
        <source>Those settings are for the {task} task. Choose that kind of model first.</source>
        <translation>这些设置属于 {task} 任务。请先选择该类型的模型。</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>To delete the files too, finish or delete each such run, and remove the generated lines again.</source>
        <translation>如需同时删除文件，请完成或删除这些训练任务，再移除一次合成文本行。</translation>
    </message>
    <message>
        <source>To the folder</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>Too few {noun}s to tell: {moved}</source>
        <translation>{noun}太少，无法判断：{moved}</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Took {corrections}. Undo takes them back.</source>
        <translation>已采用 {corrections}。可以撤销。</translation>
    </message>
    <message>
        <source>Traditional Chinese Windows</source>
        <translation>繁体中文 Windows</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train page</source>
        <translation>训练集页面</translation>
    </message>
    <message>
        <source>Train page </source>
        <translation>训练集页面 </translation>
    </message>
    <message>
        <source>Train {base} instead</source>
        <translation>改为训练 {base}</translation>
    </message>
    <message>
        <source>Trained on by</source>
        <translation>训练时用过它的模型</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training needs at least two classes, with about ten or more pictures each.</source>
        <translation>训练至少需要两个类别，每类约十张以上图片。</translation>
    </message>
    <message>
        <source>Training needs some thousands of labelled formulas to start from scratch, such as the public CROHME set, or a trained model to go on from.</source>
        <translation>从零训练需要数千个已标注的公式，例如公开的 CROHME 数据集；也可以在已训练的模型上继续。</translation>
    </message>
    <message>
        <source>Training settings (*.json)</source>
        <translation>训练设置 (*.json)</translation>
    </message>
    <message>
        <source>Training the scoring classifiers</source>
        <translation>训练评分用的分类器</translation>
    </message>
    <message>
        <source>Training {number}</source>
        <translation>训练 {number}</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>转录文本</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Truth → read</source>
        <translation>真值 → 识别结果</translation>
    </message>
    <message>
        <source>Truth ↓  Answer →</source>
        <translation>真值 ↓  预测 →</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示项目</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>开始试用</translation>
    </message>
    <message>
        <source>Try {offer}</source>
        <translation>改用 {offer}</translation>
    </message>
    <message>
        <source>Trying the models</source>
        <translation>试用模型</translation>
    </message>
    <message>
        <source>Tuned here</source>
        <translation>本项目微调的模型</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转动页面</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>页面左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>页面右转</translation>
    </message>
    <message>
        <source>Turn the reading direction</source>
        <translation>旋转阅读方向</translation>
    </message>
    <message>
        <source>Two headings in line {line} could mean the {twice}. Rename the other one.</source>
        <translation>第 {line} 行有两个列标题都可能表示 {twice}。请重命名其中一个。</translation>
    </message>
    <message>
        <source>Two rows correct it differently.</source>
        <translation>两行给出的更正不一致。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Type LaTeX, such as x^2+\frac12</source>
        <translation>输入 LaTeX，例如 x^2+\frac12</translation>
    </message>
    <message>
        <source>Type a character from the palette</source>
        <translation>输入字符面板中的字符</translation>
    </message>
    <message>
        <source>Type a class for the picture, or press a class&apos;s number.</source>
        <translation>请输入图片的类别，或按类别的数字键。</translation>
    </message>
    <message>
        <source>Type a class, or press its number</source>
        <translation>输入类别，或按其数字键</translation>
    </message>
    <message>
        <source>Type the whole right label in the column Correction. Sort and filter freely.</source>
        <translation>请在“更正”列中输入完整的正确标签。可随意排序和筛选。</translation>
    </message>
    <message>
        <source>Undid the reading of {pages}. Your own changes stay.</source>
        <translation>已撤销 {pages}的识别。你自己的修改会保留。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the last reading</source>
        <translation>撤销上次识别</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Undo: {done}</source>
        <translation>撤销：{done}</translation>
    </message>
    <message>
        <source>Undoing the reading</source>
        <translation>撤销识别</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Unpack it, or merge it into the project that it came from.</source>
        <translation>请将它解包，或合并到它所属的项目中。</translation>
    </message>
    <message>
        <source>Unpacked {pages} into {project}.</source>
        <translation>已将 {pages}解包到 {project}。</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>解包</translation>
    </message>
    <message>
        <source>Untouched</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>↑、↓</translation>
    </message>
    <message>
        <source>Upper and lower case</source>
        <translation>大小写</translation>
    </message>
    <message>
        <source>Use Inktune&apos;s</source>
        <translation>使用自带字体</translation>
    </message>
    <message>
        <source>Use for pre-labelling</source>
        <translation>用于预标注</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Use {models}</source>
        <translation>使用 {models}</translation>
    </message>
    <message>
        <source>Validation {noun}s, and what the model makes of them now</source>
        <translation>验证集的{noun}及模型当前的结果</translation>
    </message>
    <message>
        <source>Warm-up epochs</source>
        <translation>预热轮数</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>磨损</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Western Mac</source>
        <translation>西欧 Mac</translation>
    </message>
    <message>
        <source>Western Windows</source>
        <translation>西欧 Windows</translation>
    </message>
    <message>
        <source>What PaddleOCR 2.x comes with.</source>
        <translation>PaddleOCR 2.x 自带的模型。</translation>
    </message>
    <message>
        <source>What do the labels in these files describe?</source>
        <translation>这些文件中的标签属于哪种类型？</translation>
    </message>
    <message>
        <source>What does not match</source>
        <translation>未匹配的内容</translation>
    </message>
    <message>
        <source>What is misread</source>
        <translation>识别错误的内容</translation>
    </message>
    <message>
        <source>What slips through</source>
        <translation>漏过的内容</translation>
    </message>
    <message>
        <source>What to label next</source>
        <translation>接下来标注什么</translation>
    </message>
    <message>
        <source>What you leave alone is chosen at the start.</source>
        <translation>未设置的项将在开始时自动选择。</translation>
    </message>
    <message>
        <source>Wheel, drag the page, right-drag</source>
        <translation>滚轮、拖动页面、右键拖动</translation>
    </message>
    <message>
        <source>Where are the scans now?</source>
        <translation>扫描件现在在哪里？</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>错误分析</translation>
    </message>
    <message>
        <source>Where should the project be kept?</source>
        <translation>项目保存在哪里？</translation>
    </message>
    <message>
        <source>Where was the file saved?</source>
        <translation>文件是在哪种系统上保存的？</translation>
    </message>
    <message>
        <source>Which base reads my lines best?</source>
        <translation>哪个基础模型识别得最好？</translation>
    </message>
    <message>
        <source>Which pictures</source>
        <translation>图片筛选</translation>
    </message>
    <message>
        <source>While you type, letters and the usual editing keys belong to the text. Esc leaves it.</source>
        <translation>输入时，字母和常用编辑键作用于文本。按 Esc 离开文本框。</translation>
    </message>
    <message>
        <source>Whiten</source>
        <translation>白化</translation>
    </message>
    <message>
        <source>Whole pages were not compared, since the project has none that is more than a line.</source>
        <translation>项目中没有多于一行的页面，未比较整页。</translation>
    </message>
    <message>
        <source>Whole pages were not compared, since their other model is not installed.</source>
        <translation>配套的另一个模型未安装，未比较整页。</translation>
    </message>
    <message>
        <source>Whose errors are shown</source>
        <translation>显示哪个模型的错误</translation>
    </message>
    <message>
        <source>Why it was not scored</source>
        <translation>未计分的原因</translation>
    </message>
    <message>
        <source>With earlier runs</source>
        <translation>对比以往任务</translation>
    </message>
    <message>
        <source>With no download, the reader {starter} and the detector {mser} read clean printed Latin text (--rec {starter} --det {mser}, or --base {starter}). A PP-OCR model adds Chinese and other scripts, handwriting and poor scans, and makes fewer errors.</source>
        <translation>无需下载，识别模型 {starter} 和检测模型 {mser} 即可识别清晰的拉丁字母印刷体（--rec {starter} --det {mser}，或 --base {starter}）。PP-OCR 模型还支持中文等其他文字、手写体和低质量扫描件，错误也更少。</translation>
    </message>
    <message>
        <source>Words with rare or often misread characters come up more often.</source>
        <translation>含罕见或易错字符的词会更常出现。</translation>
    </message>
    <message>
        <source>Work out the reading order from the page, whatever the order of its boxes</source>
        <translation>根据版面推断阅读顺序，不按框的现有顺序</translation>
    </message>
    <message>
        <source>Work with {noun}s</source>
        <translation>启用{noun}</translation>
    </message>
    <message>
        <source>Worse: {moved} Keep the base.</source>
        <translation>变差：{moved}请保留基础模型。</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差优先</translation>
    </message>
    <message>
        <source>Writer: imitates a hand</source>
        <translation>书写模型：模仿字迹</translation>
    </message>
    <message>
        <source>Writing pen paths</source>
        <translation>写入笔迹</translation>
    </message>
    <message>
        <source>Writing the characters</source>
        <translation>书写字符</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>写入报告</translation>
    </message>
    <message>
        <source>Writing the text</source>
        <translation>写入文本</translation>
    </message>
    <message>
        <source>Writing the {noun}s</source>
        <translation>写入{noun}</translation>
    </message>
    <message>
        <source>Writing {samples}</source>
        <translation>写入 {samples}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Wrong {noun}s accepted</source>
        <translation>漏过的错误{noun}</translation>
    </message>
    <message>
        <source>Wrote the labels of {pages} to {out}.</source>
        <translation>已将 {pages}的标签写入 {out}。</translation>
    </message>
    <message>
        <source>Wrote {files} to {out}.</source>
        <translation>已将 {files}写入 {out}。</translation>
    </message>
    <message>
        <source>Wrote {out}.</source>
        <translation>已写入 {out}。</translation>
    </message>
    <message>
        <source>YYYY or YY is the year, MM or MMM the month, DD the day and hh, mm and ss the time. | separates forms. For example: DD.MM.YYYY|YYYY-MM-DD hh:mm</source>
        <translation>YYYY 或 YY 为年，MM 或 MMM 为月，DD 为日，hh、mm、ss 为时间。多种格式用 | 分隔。例如：DD.MM.YYYY|YYYY-MM-DD hh:mm</translation>
    </message>
    <message>
        <source>You both changed this</source>
        <translation>你们都修改了此处</translation>
    </message>
    <message>
        <source>Your choice stands, against this advice. {reason}</source>
        <translation>以你的选择为准，但建议如下。{reason}</translation>
    </message>
    <message>
        <source>Your colleague&apos;s</source>
        <translation>同事的版本</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的版本</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to the box</source>
        <translation>缩放到所选框</translation>
    </message>
    <message>
        <source>a file starts before the zip does</source>
        <translation>有文件的起始位置在 zip 之前</translation>
    </message>
    <message>
        <source>a second head that trains the backbone</source>
        <translation>用于训练骨干网络的第二个输出头</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>at its peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>at most </source>
        <translation>最多 </translation>
    </message>
    <message>
        <source>augmented copies of a line whose features a frozen backbone keeps</source>
        <translation>冻结骨干网络时，每行缓存特征的增强副本数</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>automatic: {shown}</source>
        <translation>自动：{shown}</translation>
    </message>
    <message>
        <source>box {number}</source>
        <translation>第 {number} 个框</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>cannot train ({error})</source>
        <translation>无法训练（{error}）</translation>
    </message>
    <message>
        <source>classes are learnt from what sets the pictures of a batch apart</source>
        <translation>依据同一批次中图片之间的差异学习类别</translation>
    </message>
    <message>
        <source>click a box to select it, and drag to move it</source>
        <translation>点击框以选择，拖动以移动</translation>
    </message>
    <message>
        <source>click the four corners</source>
        <translation>依次点击四个角</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>confirmed unseen</source>
        <translation>未经核对即确认</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已更正</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>crashed (code {code}) {last_words}</source>
        <translation>崩溃了（代码 {code}）{last_words}</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>does not fit {pattern}</source>
        <translation>不符合 {pattern}</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>download</source>
        <translation>需下载</translation>
    </message>
    <message>
        <source>drag along the top or bottom of a line, then click its other side</source>
        <translation>沿文本行的上边或下边拖动，再点击另一边</translation>
    </message>
    <message>
        <source>drag from corner to corner</source>
        <translation>从一角拖到对角</translation>
    </message>
    <message>
        <source>entity {number}</source>
        <translation>第 {number} 个实体</translation>
    </message>
    <message>
        <source>errors accepted</source>
        <translation>漏过的错误</translation>
    </message>
    <message>
        <source>every {noun}</source>
        <translation>每个{noun}</translation>
    </message>
    <message>
        <source>four of the references, the real character, and the generated one</source>
        <translation>四个参考样本、真实字符和合成字符</translation>
    </message>
    <message>
        <source>from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>from scratch</source>
        <translation>从零训练</translation>
    </message>
    <message>
        <source>from scratch, for a GPU</source>
        <translation>从零训练，适合 GPU</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>generated lines for each of yours, against forgetting</source>
        <translation>每个真实文本行搭配的合成行数，用于防止遗忘</translation>
    </message>
    <message>
        <source>gives other numbers than the CPU</source>
        <translation>的计算结果与 CPU 不同</translation>
    </message>
    <message>
        <source>hold the rate for half the run, let it fall at once, or follow CAN&apos;s, WS-DAN&apos;s or SDT&apos;s authors</source>
        <translation>前半程保持学习率、立即衰减，或沿用 CAN、WS-DAN、SDT 作者的策略</translation>
    </message>
    <message>
        <source>how many learn, from the last one back, unless it is frozen</source>
        <translation>未冻结时，从最后一个阶段往前数，参与训练的阶段数</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>image {number}</source>
        <translation>第 {number} 张图像</translation>
    </message>
    <message>
        <source>in pixels, as the network sees it</source>
        <translation>网络输入的像素数</translation>
    </message>
    <message>
        <source>in place of the time budget</source>
        <translation>代替时间预算</translation>
    </message>
    <message>
        <source>inktune: cancelled</source>
        <translation>inktune：已取消</translation>
    </message>
    <message>
        <source>its attention, from blue at the start to red at the end; below, where it counts symbols</source>
        <translation>注意力图，从起始的蓝色到结尾的红色；下方为符号计数的位置</translation>
    </message>
    <message>
        <source>its attention, strongest where it is red</source>
        <translation>注意力图，越红越强</translation>
    </message>
    <message>
        <source>keeps the weights small</source>
        <translation>使权重保持较小</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>learnt from photos</source>
        <translation>由照片预训练</translation>
    </message>
    <message>
        <source>left to check</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>likely mistakes in the labels</source>
        <translation>疑似标错的标签</translation>
    </message>
    <message>
        <source>line ends</source>
        <translation>换行符</translation>
    </message>
    <message>
        <source>mutes the lines that are nearly solved</source>
        <translation>降低已基本学会的行的权重</translation>
    </message>
    <message>
        <source>never fewer than ten steps</source>
        <translation>不少于十步</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no run yet</source>
        <translation>暂无训练任务</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none trained yet</source>
        <translation>尚无已训练的模型</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>not downloaded</source>
        <translation>未下载</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>未计分</translation>
    </message>
    <message>
        <source>not yet confirmed</source>
        <translation>尚未确认</translation>
    </message>
    <message>
        <source>nvidia-smi fails, so the driver cannot reach a card. Restart the computer, or install the driver again.</source>
        <translation>nvidia-smi 运行失败，驱动无法访问显卡。请重启计算机，或重新安装驱动。</translation>
    </message>
    <message>
        <source>of a picture&apos;s features: by attention maps, or a plain mean</source>
        <translation>图片特征的池化方式：按注意力图，或普通平均</translation>
    </message>
    <message>
        <source>on {samples:,} {noun}s of {split}</source>
        <translation>在{split}的 {samples:,} 个{noun}上</translation>
    </message>
    <message>
        <source>on {split}</source>
        <translation>数据：{split}</translation>
    </message>
    <message>
        <source>only if a mirrored picture keeps its class, which no glyph or stamp does</source>
        <translation>仅当翻转后类别不变时使用，字形和印章不适用</translation>
    </message>
    <message>
        <source>only in val or test cannot be learnt</source>
        <translation>只出现在验证集或测试集中，无法学习</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>pasted, to check</source>
        <translation>已粘贴，待核对</translation>
    </message>
    <message>
        <source>ran on: {device}</source>
        <translation>设备：{device}</translation>
    </message>
    <message>
        <source>reads as </source>
        <translation>识别为 </translation>
    </message>
    <message>
        <source>row {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>seen {rare} times or fewer, perhaps mistyped</source>
        <translation>出现不超过 {rare} 次，可能是输入错误</translation>
    </message>
    <message>
        <source>sgd has a momentum of 0.9</source>
        <translation>sgd 的动量为 0.9</translation>
    </message>
    <message>
        <source>shape {number}</source>
        <translation>第 {number} 个形状</translation>
    </message>
    <message>
        <source>share of lines given PaddleOCR&apos;s other augmentations</source>
        <translation>应用 PaddleOCR 其他数据增强的文本行比例</translation>
    </message>
    <message>
        <source>share of samples bent and stretched</source>
        <translation>弯曲和拉伸的样本比例</translation>
    </message>
    <message>
        <source>share of samples reframed, thickened, blurred or faded</source>
        <translation>重新取框、加粗、模糊或褪色的样本比例</translation>
    </message>
    <message>
        <source>share of short lines joined to others</source>
        <translation>与其他行拼接的短行比例</translation>
    </message>
    <message>
        <source>sheet {name}</source>
        <translation>工作表 {name}</translation>
    </message>
    <message>
        <source>suggested, {score}% sure</source>
        <translation>预标注，置信度 {score}%</translation>
    </message>
    <message>
        <source>tag: {tag}</source>
        <translation>标记：{tag}</translation>
    </message>
    <message>
        <source>tags and attributes</source>
        <translation>元素和属性</translation>
    </message>
    <message>
        <source>test if there is one, else val</source>
        <translation>测试集，没有则用验证集</translation>
    </message>
    <message>
        <source>that may be chance</source>
        <translation>可能是偶然</translation>
    </message>
    <message>
        <source>that the base lacks will be added</source>
        <translation>是基础模型没有的，将被加入</translation>
    </message>
    <message>
        <source>the CNN+LSTM&apos;s weights and activations are ±1; else it is its float twin</source>
        <translation>CNN+LSTM 的权重和激活取 ±1；否则使用对应的浮点网络</translation>
    </message>
    <message>
        <source>the CPU ({cores})</source>
        <translation>CPU（{cores}）</translation>
    </message>
    <message>
        <source>the difference is real</source>
        <translation>差异显著</translation>
    </message>
    <message>
        <source>the download from {source} broke off. Try again, and it goes on from there.</source>
        <translation>从 {source} 的下载中断了。重试时会从断点继续。</translation>
    </message>
    <message>
        <source>the greatest length of a step&apos;s gradient</source>
        <translation>每步梯度范数的上限</translation>
    </message>
    <message>
        <source>the layers between the backbone and the output</source>
        <translation>骨干网络与输出之间的各层</translation>
    </message>
    <message>
        <source>the weights are not this program&apos;s</source>
        <translation>权重不属于此程序</translation>
    </message>
    <message>
        <source>the weights end early</source>
        <translation>权重不完整</translation>
    </message>
    <message>
        <source>the worst {most:,} {noun}s only</source>
        <translation>仅最差的 {most:,} 个{noun}</translation>
    </message>
    <message>
        <source>there is no connection to {source}. Check the network and try again.</source>
        <translation>无法连接到 {source}。请检查网络后重试。</translation>
    </message>
    <message>
        <source>thin green is matched, thick red is missed, thick blue is false</source>
        <translation>绿色细线为匹配，红色粗线为漏检，蓝色粗线为误检</translation>
    </message>
    <message>
        <source>those of the pattern</source>
        <translation>模式中的字符</translation>
    </message>
    <message>
        <source>time as needed</source>
        <translation>时间按需</translation>
    </message>
    <message>
        <source>took: {seconds:.0f} s</source>
        <translation>耗时：{seconds:.0f} 秒</translation>
    </message>
    <message>
        <source>train at heights 32, 48 and 64</source>
        <translation>以 32、48 和 64 的高度训练</translation>
    </message>
    <message>
        <source>trained</source>
        <translation>参与训练</translation>
    </message>
    <message>
        <source>trained on it</source>
        <translation>训练时用过</translation>
    </message>
    <message>
        <source>truth in place {index}</source>
        <translation>真值排第 {index} 位</translation>
    </message>
    <message>
        <source>tuned here</source>
        <translation>本项目微调</translation>
    </message>
    <message>
        <source>under 1</source>
        <translation>低于 1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法辨认</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>values in a row</source>
        <translation>同行数值</translation>
    </message>
    <message>
        <source>was killed, perhaps because memory ran out</source>
        <translation>被终止，可能是内存不足</translation>
    </message>
    <message>
        <source>what picks the parts that are enlarged and hidden</source>
        <translation>如何选取放大和遮挡的部位</translation>
    </message>
    <message>
        <source>what {source} sent is not a whole model. Try again.</source>
        <translation>{source} 发来的模型不完整。请重试。</translation>
    </message>
    <message>
        <source>worse than its base</source>
        <translation>不如基础模型</translation>
    </message>
    <message>
        <source>writer {writer}</source>
        <translation>书写者 {writer}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>your samples, or patches of pages, in a step</source>
        <translation>每步使用的样本数或页面图块数</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>{base} is not built like a PP-OCR mobile detector. Choose another base.</source>
        <translation>{base} 的结构不是 PP-OCR mobile 检测模型。请选择其他基础模型。</translation>
    </message>
    <message>
        <source>{busy} is still running. Leave anyway?</source>
        <translation>“{busy}”仍在进行。仍要离开吗？</translation>
    </message>
    <message>
        <source>{cause}{where}. {advice}</source>
        <translation>{cause}{where}。{advice}</translation>
    </message>
    <message>
        <source>{characters} can teach the backbones.</source>
        <translation>{characters}足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{characters} cannot teach the backbones.</source>
        <translation>{characters}不足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{characters} of val or test by a writer who also trains.</source>
        <translation>验证集或测试集中有 {characters}的书写者也出现在训练集中。</translation>
    </message>
    <message>
        <source>{characters} of val or test that nobody in train writes.</source>
        <translation>验证集或测试集中有 {characters}在训练集中没有人写过。</translation>
    </message>
    <message>
        <source>{characters} {predicate}: {shown}</source>
        <translation>有 {characters}{predicate}：{shown}</translation>
    </message>
    <message>
        <source>{chosen:,} of {pictures} selected</source>
        <translation>已选 {chosen:,} 张，共 {pictures}</translation>
    </message>
    <message>
        <source>{classes} only in val or test cannot be learnt: </source>
        <translation>有 {classes}只出现在验证集或测试集中，无法学习：</translation>
    </message>
    <message>
        <source>{classes} with one picture cannot be both learnt and checked: </source>
        <translation>有 {classes}只有一张图片，无法既训练又验证：</translation>
    </message>
    <message>
        <source>{confirmed:,} confirmed</source>
        <translation>{confirmed:,} 个已确认</translation>
    </message>
    <message>
        <source>{confirmed:,} generated</source>
        <translation>{confirmed:,} 个合成</translation>
    </message>
    <message>
        <source>{created:%Y-%m-%d %H:%M}   {models}, {purpose}</source>
        <translation>{created:%Y-%m-%d %H:%M}   {models}，{purpose}</translation>
    </message>
    <message>
        <source>{description} {fault}. Run `inktune doctor`, and update the driver</source>
        <translation>{description} {fault}。请运行 `inktune doctor` 并更新驱动</translation>
    </message>
    <message>
        <source>{done:,} of {number:,}, on {page_name}</source>
        <translation>第 {done:,} 处，共 {number:,} 处，位于 {page_name}</translation>
    </message>
    <message>
        <source>{encoding} is not an encoding. Try gb18030, big5, cp1252 or utf-16.</source>
        <translation>{encoding} 不是编码名称。请尝试 gb18030、big5、cp1252 或 utf-16。</translation>
    </message>
    <message>
        <source>{error}. Correct it and import again.</source>
        <translation>{error}。请更正后重新导入。</translation>
    </message>
    <message>
        <source>{files}{more} is not in UTF-8. Choose the encoding in which its text reads rightly.</source>
        <translation>{files}{more} 不是 UTF-8 编码。请选择能正常显示其文本的编码。</translation>
    </message>
    <message>
        <source>{file} (cannot be read)</source>
        <translation>{file}（无法读取）</translation>
    </message>
    <message>
        <source>{file} cannot be read as safetensors ({error}). Download it again.</source>
        <translation>无法将 {file} 作为 safetensors 读取（{error}）。请重新下载。</translation>
    </message>
    <message>
        <source>{file} comes with a model name that is no name. Export the model again.</source>
        <translation>{file} 附带的模型名称无效。请重新导出模型。</translation>
    </message>
    <message>
        <source>{file} comes without its dictionary. Choose its whole folder, with {config_file} or {dictionary_file}.</source>
        <translation>{file} 缺少字典。请选择含 {config_file} 或 {dictionary_file} 的整个文件夹。</translation>
    </message>
    <message>
        <source>{file} comes without its weights, {parameters}. Choose the model&apos;s whole folder.</source>
        <translation>{file} 缺少权重文件 {parameters}。请选择模型的整个文件夹。</translation>
    </message>
    <message>
        <source>{file} does not hold training settings: {error}. Save them again.</source>
        <translation>{file} 中不是训练设置：{error}。请重新保存。</translation>
    </message>
    <message>
        <source>{file} has a threshold that is not a number. Export the model again.</source>
        <translation>{file} 中有阈值不是数字。请重新导出模型。</translation>
    </message>
    <message>
        <source>{file} has no columns {truth}, {correction} and {key}. Choose a report of Inktune&apos;s.</source>
        <translation>{file} 中没有“{truth}”“{correction}”和“{key}”列。请选择 Inktune 导出的报告。</translation>
    </message>
    <message>
        <source>{file} has no truth annotation, so its image has no label.</source>
        <translation>{file} 没有 truth 标注，其图像没有标签。</translation>
    </message>
    <message>
        <source>{file} holds no classes. Those of the test set are in cars_test_annos_withlabels.mat.</source>
        <translation>{file} 中没有类别。测试集的类别在 cars_test_annos_withlabels.mat 中。</translation>
    </message>
    <message>
        <source>{file} holds no text. Choose another file.</source>
        <translation>{file} 中没有文本。请选择其他文件。</translation>
    </message>
    <message>
        <source>{file} is a dictionary. It is not needed: training takes its characters from the labels.</source>
        <translation>{file} 是字典，无需导入：训练所用字符取自标签。</translation>
    </message>
    <message>
        <source>{file} is damaged ({cause}). Restore it from a copy, or delete it.</source>
        <translation>{file} 已损坏（{cause}）。请从副本恢复，或将其删除。</translation>
    </message>
    <message>
        <source>{file} is damaged, or its base model has changed. Start a new run.</source>
        <translation>{file} 已损坏，或其基础模型已更改。请新建训练任务。</translation>
    </message>
    <message>
        <source>{file} is damaged. Download or export the model again.</source>
        <translation>{file} 已损坏。请重新下载或导出模型。</translation>
    </message>
    <message>
        <source>{file} is empty. To train elsewhere, move pages to {split} and export again.</source>
        <translation>{file} 为空。如需在别处训练，请将一些页面移至{split}后重新导出。</translation>
    </message>
    <message>
        <source>{file} is neither a PP-OCR reader nor a detector. Choose another model file.</source>
        <translation>{file} 既不是 PP-OCR 识别模型，也不是检测模型。请选择其他模型文件。</translation>
    </message>
    <message>
        <source>{file} is not an ONNX model, or is damaged. Download or export it again.</source>
        <translation>{file} 不是 ONNX 模型，或已损坏。请重新下载或导出。</translation>
    </message>
    <message>
        <source>{file} is taken for the names of numbered classes.</source>
        <translation>已将 {file} 用作类别编号的名称表。</translation>
    </message>
    <message>
        <source>{file} knows {classes:,} characters, but its dictionary lists {number:,}. Put the model&apos;s own {config_file} beside it.</source>
        <translation>{file} 支持 {classes:,} 个字符，但其字典列出了 {number:,} 个。请将模型自己的 {config_file} 放在它旁边。</translation>
    </message>
    <message>
        <source>{file} lists InkML files. It is not needed: each holds its own label.</source>
        <translation>{file} 是 InkML 文件列表，无需导入：每个文件自带标签。</translation>
    </message>
    <message>
        <source>{file} or its weights are damaged ({error}). Download or export it again.</source>
        <translation>{file} 或其权重已损坏（{error}）。请重新下载或导出。</translation>
    </message>
    <message>
        <source>{file} points to data in other files, which Inktune never follows. Use one whole file.</source>
        <translation>{file} 引用了其他文件中的数据，Inktune 不会读取。请使用单个完整文件。</translation>
    </message>
    <message>
        <source>{file} uses Paddle&apos;s operator {operation} in a way that Inktune lacks. Use the model&apos;s ONNX version, or another model.</source>
        <translation>{file} 以 Inktune 不支持的方式使用了 Paddle 算子 {operation}。请使用该模型的 ONNX 版本，或换一个模型。</translation>
    </message>
    <message>
        <source>{file} uses the unknown operator {unknown}. Choose a standard ONNX model.</source>
        <translation>{file} 使用了未知算子 {unknown}。请选择标准的 ONNX 模型。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Inktune (format {version}). Update Inktune.</source>
        <translation>{file} 由更新版本的 Inktune 保存（格式 {version}）。请更新 Inktune。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Inktune (format {version}; this one reads up to {format_version}). Update Inktune to open it.</source>
        <translation>{file} 由更新版本的 Inktune 保存（格式 {version}；当前版本最高支持 {format_version}）。请更新 Inktune 后再打开。</translation>
    </message>
    <message>
        <source>{file}: a spreadsheet cut its texts into cells. They were joined with commas, none at the end.</source>
        <translation>{file}：电子表格将其文本拆成了多个单元格。已用逗号连接，末尾不加逗号。</translation>
    </message>
    <message>
        <source>{file}: its boxes were scaled to the size of {page}.</source>
        <translation>{file}：已按 {page} 的尺寸缩放各框。</translation>
    </message>
    <message>
        <source>{file}: its labels are classes, so they came in as tags, and its boxes have no text.</source>
        <translation>{file}：其标签是类别，已作为标记导入，各框没有文本。</translation>
    </message>
    <message>
        <source>{file}: {boxes} had a placeholder, and now no text.</source>
        <translation>{file}：有 {boxes}的文本是占位符，已清空。</translation>
    </message>
    <message>
        <source>{file}: {error}</source>
        <translation>{file}：{error}</translation>
    </message>
    <message>
        <source>{folder} is not an Inktune project. Import some scans to make it one.</source>
        <translation>{folder} 不是 Inktune 项目。导入扫描件即可创建。</translation>
    </message>
    <message>
        <source>{folder} is read-only, so its labels need a home. Choose a folder for the project.</source>
        <translation>{folder} 是只读的，标签需要另存他处。请为项目选择一个文件夹。</translation>
    </message>
    <message>
        <source>{folder} is read-only. To make changes, copy it to a folder that you can write to.</source>
        <translation>{folder} 是只读的。如需修改，请将它复制到可写入的文件夹。</translation>
    </message>
    <message>
        <source>{font} cannot be read as a font ({error}). Choose a .ttf, .otf or .ttc file.</source>
        <translation>无法将 {font} 作为字体读取（{error}）。请选择 .ttf、.otf 或 .ttc 文件。</translation>
    </message>
    <message>
        <source>{formulas} can teach the backbone.</source>
        <translation>{formulas}足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{formulas} cannot teach the backbone.</source>
        <translation>{formulas}不足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{formulas} of val or test with a symbol that train lacks.</source>
        <translation>验证集或测试集中有 {formulas}含训练集没有的符号。</translation>
    </message>
    <message>
        <source>{formulas} with unbalanced braces or a missing part.</source>
        <translation>有 {formulas}的花括号不配对或缺少成分。</translation>
    </message>
    <message>
        <source>{hours:.1f} h</source>
        <translation>{hours:.1f} 小时</translation>
    </message>
    <message>
        <source>{judge} has not learnt your documents, so its own errors will look like yours.</source>
        <translation>{judge} 未学习过你的文档，它自己的错误也会被当成标注错误。</translation>
    </message>
    <message>
        <source>{labels} against the project&apos;s codes.</source>
        <translation>有 {labels}不符合项目的字符规则。</translation>
    </message>
    <message>
        <source>{labels} too long for the box will be left out.</source>
        <translation>有 {labels}相对于框过长，将被跳过。</translation>
    </message>
    <message>
        <source>{lines} changed here after the export, and will stay so unless ticked. {about}</source>
        <translation>导出后此处修改过 {lines}，不勾选则保持不变。{about}</translation>
    </message>
    <message>
        <source>{lines} now in val or test gave words to generated lines, which flatters the scores. {again}</source>
        <translation>现位于验证集或测试集的 {lines}曾为合成文本行提供词语，指标会偏高。{again}</translation>
    </message>
    <message>
        <source>{lines} will train beside yours.</source>
        <translation>{lines}将与你的文本行一起训练。</translation>
    </message>
    <message>
        <source>{lines} with a twin in another split will flatter the scores.</source>
        <translation>有 {lines}在其他数据集中有重复，指标会偏高。</translation>
    </message>
    <message>
        <source>{lines}{more}. Double-click one to go to it.</source>
        <translation>{lines}{more}。双击可跳转。</translation>
    </message>
    <message>
        <source>{listed:,}; the scores are of all</source>
        <translation>{listed:,}；指标基于全部样本</translation>
    </message>
    <message>
        <source>{low} to {high:,}</source>
        <translation>{low} 至 {high:,}</translation>
    </message>
    <message>
        <source>{message}, or choose the CPU.</source>
        <translation>{message}，或选择 CPU。</translation>
    </message>
    <message>
        <source>{message}. This run trains on the CPU.</source>
        <translation>{message}。本次训练将使用 CPU。</translation>
    </message>
    <message>
        <source>{minutes:.0f} min</source>
        <translation>{minutes:.0f} 分钟</translation>
    </message>
    <message>
        <source>{minutes:g} minutes are too few for these {noun}s on this computer. Allow at least {least:g}.</source>
        <translation>在这台计算机上，{minutes:g} 分钟不足以训练这些{noun}。请至少给 {least:g} 分钟。</translation>
    </message>
    <message>
        <source>{model} is better than {other}; {verdict} ({chance}).</source>
        <translation>{model} 优于 {other}；{verdict}（{chance}）。</translation>
    </message>
    <message>
        <source>{model} is not built like a PP-OCR reader, so it cannot be tuned. Choose another.</source>
        <translation>{model} 的结构不是 PP-OCR 识别模型，无法微调。请换一个。</translation>
    </message>
    <message>
        <source>{model} is worse than {other}; {verdict} ({chance}).</source>
        <translation>{model} 不如 {other}；{verdict}（{chance}）。</translation>
    </message>
    <message>
        <source>{model} scores the same as {other}.</source>
        <translation>{model} 与 {other} 得分相同。</translation>
    </message>
    <message>
        <source>{model}: {cer} of the characters wrong</source>
        <translation>{model}：字符错误率 {cer}</translation>
    </message>
    <message>
        <source>{names} read</source>
        <translation>{names} 的识别结果</translation>
    </message>
    <message>
        <source>{names}: {legend}</source>
        <translation>{names}：{legend}</translation>
    </message>
    <message>
        <source>{name} ({key}, or Alt+{key} while typing)</source>
        <translation>{name}（{key}，输入时按 Alt+{key}）</translation>
    </message>
    <message>
        <source>{name} comes with Inktune, and cannot be removed.</source>
        <translation>{name} 是 Inktune 自带的，不能移除。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded: {cause} {ways}</source>
        <translation>无法下载 {name}：{cause}{ways}</translation>
    </message>
    <message>
        <source>{name} did not start as a hand-out, so nothing tells who changed what. Export its labels and import them instead.</source>
        <translation>{name} 不是来自分发包，无法判断谁改了什么。请改为导出其标签再导入。</translation>
    </message>
    <message>
        <source>{name} has learnt none of your labels yet. Train it, and give the run&apos;s name.</source>
        <translation>{name} 还未学习过你的标签。请先训练，再给出训练任务的名称。</translation>
    </message>
    <message>
        <source>{name} holds the weights of none of these: {known}. Choose timm&apos;s model.safetensors of one.</source>
        <translation>{name} 不是以下任何网络的权重：{known}。请选择其中之一的 timm model.safetensors。</translation>
    </message>
    <message>
        <source>{name} is a {role}, where a {needed} is needed. Choose a {needed} model.</source>
        <translation>{name} 是{role}，而此处需要{needed}。请选择{needed}。</translation>
    </message>
    <message>
        <source>{name} is damaged, or from a newer Inktune ({error}).</source>
        <translation>{name} 已损坏，或来自更新版本的 Inktune（{error}）。</translation>
    </message>
    <message>
        <source>{name} is installed.</source>
        <translation>{name} 已安装。</translation>
    </message>
    <message>
        <source>{name} is no network, and cannot learn. Choose {default}.</source>
        <translation>{name} 不是神经网络，无法训练。请选择 {default}。</translation>
    </message>
    <message>
        <source>{name} now pre-labels this project. {how} in Label refreshes the old suggestions.</source>
        <translation>此项目现在用 {name} 预标注。“标注”中的{how}可刷新旧的预标注。</translation>
    </message>
    <message>
        <source>{name} or its parent trained on {trained:,} of these {noun}s, which flatters its scores.</source>
        <translation>{name}或其上游模型训练时用过其中 {trained:,} 个{noun}，指标会偏高。</translation>
    </message>
    <message>
        <source>{name} shows no character. Give one with ink on it.</source>
        <translation>{name} 中没有字符。请提供有笔墨的图片。</translation>
    </message>
    <message>
        <source>{name} suggested {labels}.</source>
        <translation>{name} 预标注了 {labels}。</translation>
    </message>
    <message>
        <source>{name} theme</source>
        <translation>主题：{name}</translation>
    </message>
    <message>
        <source>{name} will be downloaded when it is first needed. Without a network: inktune add-model FOLDER_OR_FILE</source>
        <translation>{name} 将在首次使用时下载。没有网络时请用：inktune add-model FOLDER_OR_FILE</translation>
    </message>
    <message>
        <source>{name}, key {key}</source>
        <translation>{name}，按键 {key}</translation>
    </message>
    <message>
        <source>{nearest} is a file, where a folder is needed. Choose another place.</source>
        <translation>{nearest} 是文件，此处需要文件夹。请选择其他位置。</translation>
    </message>
    <message>
        <source>{noun}s</source>
        <translation>{noun}</translation>
    </message>
    <message>
        <source>{noun}s listed</source>
        <translation>列出的{noun}</translation>
    </message>
    <message>
        <source>{number:,} boxes are selected.</source>
        <translation>已选择 {number:,} 个框。</translation>
    </message>
    <message>
        <source>{number:,} of the corrections cannot be taken.</source>
        <translation>有 {number:,} 处更正无法采用。</translation>
    </message>
    <message>
        <source>{number:,} of {lines} match. Lines that you typed or confirmed stay as they are.</source>
        <translation>{lines}中有 {number:,} 行匹配。你输入或确认过的行保持不变。</translation>
    </message>
    <message>
        <source>{number:,} test {nouns}</source>
        <translation>{number:,} 个测试集{nouns}</translation>
    </message>
    <message>
        <source>{number:,} validation {nouns}</source>
        <translation>{number:,} 个验证集{nouns}</translation>
    </message>
    <message>
        <source>{number:,} {split}</source>
        <translation>{split} {number:,}</translation>
    </message>
    <message>
        <source>{number} false</source>
        <translation>误检 {number}</translation>
    </message>
    <message>
        <source>{number} matched, </source>
        <translation>匹配 {number}, </translation>
    </message>
    <message>
        <source>{number} missed</source>
        <translation>漏检 {number}</translation>
    </message>
    <message>
        <source>{number}. {hint}</source>
        <translation>{number}。{hint}</translation>
    </message>
    <message>
        <source>{outcome}, {status}</source>
        <translation>{outcome}，{status}</translation>
    </message>
    <message>
        <source>{out} already exists. Choose another name, or use --overwrite.</source>
        <translation>{out} 已存在。请换一个名称，或使用 --overwrite。</translation>
    </message>
    <message>
        <source>{out} already holds files, and an export overwrites none. Put it in a new folder there?</source>
        <translation>{out} 中已有文件，导出不会覆盖它们。要在其中新建文件夹吗？</translation>
    </message>
    <message>
        <source>{out} is one of the project&apos;s scans. Choose another name.</source>
        <translation>{out} 是项目的扫描件。请换一个名称。</translation>
    </message>
    <message>
        <source>{out} shows {number} of your lines, and below them these:</source>
        <translation>{out} 显示了你的 {number} 行，其下是以下各行：</translation>
    </message>
    <message>
        <source>{owner} lacks an argument.</source>
        <translation>{owner} 缺少参数。</translation>
    </message>
    <message>
        <source>{pages} with confirmed boxes cannot be used, since not marked complete.</source>
        <translation>有 {pages}含已确认的框，但未标为已完成，无法使用。</translation>
    </message>
    <message>
        <source>{pages} without a box will teach that it has no text.</source>
        <translation>有 {pages}没有框，模型会学到其中没有文本。</translation>
    </message>
    <message>
        <source>{page}
    label    {label}
    reading  {reading}</source>
        <translation>{page}
    标签      {label}
    识别结果  {reading}</translation>
    </message>
    <message>
        <source>{page} already has a label: {where}.</source>
        <translation>{page} 已有标签：{where}。</translation>
    </message>
    <message>
        <source>{page} is missing or damaged. Import its pen paths again.</source>
        <translation>{page} 丢失或已损坏。请重新导入其笔迹。</translation>
    </message>
    <message>
        <source>{page}. {hint}</source>
        <translation>{page}。{hint}</translation>
    </message>
    <message>
        <source>{page}: XML cannot hold control characters, so they became “�”.</source>
        <translation>{page}：XML 不能包含控制字符，已替换为“�”。</translation>
    </message>
    <message>
        <source>{page}: no line was found for “{passage}”.</source>
        <translation>{page}：未找到与“{passage}”对应的行。</translation>
    </message>
    <message>
        <source>{page}: {text}</source>
        <translation>{page}：{text}</translation>
    </message>
    <message>
        <source>{parent} is in the format of Paddle 2, which Inktune cannot read. Use the model&apos;s ONNX version, or export it with Paddle 3.</source>
        <translation>{parent} 是 Paddle 2 格式，Inktune 无法读取。请使用该模型的 ONNX 版本，或用 Paddle 3 导出。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({error}). Scan or copy it again.</source>
        <translation>无法读取 {path}（{error}）。请重新扫描或复制。</translation>
    </message>
    <message>
        <source>{path} has {width:,} x {height:,} pixels, past the limit of {max_pixels} megapixels. Scale it down or cut it into parts.</source>
        <translation>{path} 为 {width:,} x {height:,} 像素，超过 {max_pixels} 百万像素的上限。请缩小或切分。</translation>
    </message>
    <message>
        <source>{path} holds no {graph_file} or {paddle_files}. Choose a model&apos;s folder, or its file.</source>
        <translation>{path} 中没有 {graph_file} 或 {paddle_files}。请选择模型的文件夹或文件。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a JPEG, PNG, TIFF, WebP or BMP image. Scan or copy it again.</source>
        <translation>{path} 已损坏，或不是 JPEG、PNG、TIFF、WebP 或 BMP 图像。请重新扫描或复制。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a MATLAB 5 file. Copy it again.</source>
        <translation>{path} 已损坏，或不是 MATLAB 5 文件。请重新复制。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not a PDF. Copy it again.</source>
        <translation>{path} 已损坏，或不是 PDF。请重新复制。</translation>
    </message>
    <message>
        <source>{path} is encrypted. Save a copy without a password.</source>
        <translation>{path} 已加密。请另存一份没有密码的副本。</translation>
    </message>
    <message>
        <source>{path} is missing. Put it back, or relink the project&apos;s scans.</source>
        <translation>{path} 已丢失。请放回原处，或重新关联项目的扫描件。</translation>
    </message>
    <message>
        <source>{path} is not there any more. Open it from its new place.</source>
        <translation>{path} 已不存在。请从新位置打开。</translation>
    </message>
    <message>
        <source>{path} lists {crops} of pages in Label.txt, which is used instead.</source>
        <translation>{path} 列出的 {crops}来自 Label.txt 中的页面，已改用 Label.txt。</translation>
    </message>
    <message>
        <source>{path} unpacks past the limit of {max_bytes} MB for such a file.</source>
        <translation>{path} 解压后超过此类文件 {max_bytes} MB 的上限。</translation>
    </message>
    <message>
        <source>{path} would pass the limit of {max_boxes_per_page:,} boxes on a page.</source>
        <translation>{path} 将超过每页 {max_boxes_per_page:,} 个框的上限。</translation>
    </message>
    <message>
        <source>{path}, line {line}</source>
        <translation>{path}，第 {line} 行</translation>
    </message>
    <message>
        <source>{percent}% sure</source>
        <translation>置信度 {percent}%</translation>
    </message>
    <message>
        <source>{pictures} can teach the backbone.</source>
        <translation>{pictures}足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{pictures} cannot teach the backbone.</source>
        <translation>{pictures}不足以训练骨干网络。</translation>
    </message>
    <message>
        <source>{project} report</source>
        <translation>{project} 报告</translation>
    </message>
    <message>
        <source>{runs}, {size}</source>
        <translation>{runs}，{size}</translation>
    </message>
    <message>
        <source>{run}  (pre-labels)</source>
        <translation>{run}（用于预标注）</translation>
    </message>
    <message>
        <source>{run} is no network, so there is nothing to export.</source>
        <translation>{run} 不是神经网络，没有可导出的内容。</translation>
    </message>
    <message>
        <source>{run} is training on {device}.</source>
        <translation>{run} 正在 {device} 上训练。</translation>
    </message>
    <message>
        <source>{run} was interrupted.</source>
        <translation>{run} 已中断。</translation>
    </message>
    <message>
        <source>{samples_per_second:,.0f} {unit} a second</source>
        <translation>每秒 {samples_per_second:,.0f} 个{unit}</translation>
    </message>
    <message>
        <source>{samples} could not be scored; the reports say why.</source>
        <translation>有 {samples}无法计分，原因见报告。</translation>
    </message>
    <message>
        <source>{samples} of {split}</source>
        <translation>{split}：{samples}</translation>
    </message>
    <message>
        <source>{scan} has changed, so its text no longer fits. Put the old scan back.</source>
        <translation>{scan} 已更改，文本不再对应。请放回原扫描件。</translation>
    </message>
    <message>
        <source>{scan} has {number} pages, and it names none of them. Give each its own file.</source>
        <translation>{scan} 有 {number} 页，而它未指明是哪一页。请为每页提供单独的文件。</translation>
    </message>
    <message>
        <source>{scan} is damaged ({error}). Print it to a new PDF.</source>
        <translation>{scan} 已损坏（{error}）。请将它打印为新的 PDF。</translation>
    </message>
    <message>
        <source>{score} fell from {old} to {new} on {samples}.</source>
        <translation>在 {samples}上，{score}从 {old} 降至 {new}。</translation>
    </message>
    <message>
        <source>{score} in %, by step</source>
        <translation>{score}（%）随步数的变化</translation>
    </message>
    <message>
        <source>{score} rose from {old} to {new} on {samples}.</source>
        <translation>在 {samples}上，{score}从 {old} 升至 {new}。</translation>
    </message>
    <message>
        <source>{score}, by step</source>
        <translation>{score} 随步数的变化</translation>
    </message>
    <message>
        <source>{seconds:.0f} s</source>
        <translation>{seconds:.0f} 秒</translation>
    </message>
    <message>
        <source>{shortest} to {longest:,}</source>
        <translation>{shortest} 至 {longest:,}</translation>
    </message>
    <message>
        <source>{size}, shared by all projects</source>
        <translation>{size}，所有项目共用</translation>
    </message>
    <message>
        <source>{source} does not exist. Check the path.</source>
        <translation>{source} 不存在。请检查路径。</translation>
    </message>
    <message>
        <source>{source} refused it (HTTP {status_code}). Try again later.</source>
        <translation>{source} 拒绝了请求（HTTP {status_code}）。请稍后重试。</translation>
    </message>
    <message>
        <source>{splits} gives it neither 1, for train, nor 0, for test.</source>
        <translation>它在 {splits} 中的值既不是 1（训练集）也不是 0（测试集）。</translation>
    </message>
    <message>
        <source>{split}{suggested:,} to check</source>
        <translation>{split}{suggested:,} 个待核对</translation>
    </message>
    <message>
        <source>{split}✓ complete</source>
        <translation>{split}✓ 已完成</translation>
    </message>
    <message>
        <source>{strerror}. Check that you may open this folder.</source>
        <translation>{strerror}。请检查是否有权打开此文件夹。</translation>
    </message>
    <message>
        <source>{summary} Its README.md has code to paste.</source>
        <translation>{summary}其 README.md 中有可直接粘贴的代码。</translation>
    </message>
    <message>
        <source>{target} already exists and is not empty. Choose a new or empty folder.</source>
        <translation>{target} 已存在且不为空。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{target} could not be replaced. Close the program that has it open and try again.</source>
        <translation>无法替换 {target}。请关闭打开它的程序后重试。</translation>
    </message>
    <message>
        <source>{target} is a folder. Give the name of a file.</source>
        <translation>{target} 是文件夹。请给出文件名。</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>剩余 {time}</translation>
    </message>
    <message>
        <source>{titles} is already under way.</source>
        <translation>“{titles}”已在进行中。</translation>
    </message>
    <message>
        <source>{title} by length</source>
        <translation>按长度统计的{title}</translation>
    </message>
    <message>
        <source>{title} could not start: {error}. Check the free disk space and memory.</source>
        <translation>“{title}”无法启动：{error}。请检查可用的磁盘空间和内存。</translation>
    </message>
    <message>
        <source>{title} ended early: its worker process {cause}. Your labels are safe; try again.</source>
        <translation>“{title}”提前结束：其工作进程{cause}。标签未受影响，请重试。</translation>
    </message>
    <message>
        <source>{title}, {part}</source>
        <translation>{title}，{part}</translation>
    </message>
    <message>
        <source>{title}: {caveat}</source>
        <translation>{title}：{caveat}</translation>
    </message>
    <message>
        <source>{tooltip}: {how}</source>
        <translation>{tooltip}：{how}</translation>
    </message>
    <message>
        <source>{truth} → {answer}: {counts:,} of {seen:,}</source>
        <translation>{truth} → {answer}：{counts:,} / {seen:,}</translation>
    </message>
    <message>
        <source>{where}, {part}</source>
        <translation>{where}，{part}</translation>
    </message>
    <message>
        <source>{where}: {reason}</source>
        <translation>{where}：{reason}</translation>
    </message>
    <message>
        <source>{which} of {number:,}</source>
        <translation>{which} / {number:,}</translation>
    </message>
    <message>
        <source>{who} has no setting “{foreign}”. Leave it out.</source>
        <translation>{who}没有“{foreign}”这项设置。请去掉它。</translation>
    </message>
    <message>
        <source>“Read all pages”</source>
        <translation>“识别全部页面”</translation>
    </message>
    <message>
        <source>“Unicode text”</source>
        <translation>“Unicode 文本”</translation>
    </message>
    <message>
        <source>“{name}” cannot name a run. Use up to 80 letters, digits, spaces and - _ .</source>
        <translation>“{name}”不能用作训练任务名称。最多 80 个字符，可用文字、数字、空格和 - _ .</translation>
    </message>
    <message>
        <source>“{pattern}” is no form of a date. Write one such as DD.MM.YYYY.</source>
        <translation>“{pattern}”不是日期格式。请写成 DD.MM.YYYY 这样的形式。</translation>
    </message>
    <message>
        <source>“{source}” is no source. Give huggingface, modelscope, or a mirror&apos;s https:// address.</source>
        <translation>“{source}”不是有效的来源。请给出 huggingface、modelscope 或镜像的 https:// 地址。</translation>
    </message>
    <message>
        <source>“{strangers}” is not allowed</source>
        <translation>不允许“{strangers}”</translation>
    </message>
    <message>
        <source>“{text}” is not one character that Inktune&apos;s fonts can print, and SDT writes from the printed glyph.</source>
        <translation>“{text}”不是 Inktune 字体能显示的单个字符，而 SDT 需要依据印刷字形书写。</translation>
    </message>
    <message>
        <source>“{text}” stands where a number is needed.</source>
        <translation>“{text}”所在之处应为数字。</translation>
    </message>
    <message>
        <source>── training</source>
        <translation>── 训练</translation>
    </message>
    <message>
        <source>◂ Back to the page</source>
        <translation>◂ 返回页面</translation>
    </message>
    <message>
        <source>● validation</source>
        <translation>● 验证</translation>
    </message>
    <message>
        <source>● validation, from {scores}</source>
        <translation>● 验证，初始 {scores}</translation>
    </message>
    <message>
        <source>★ best {scores}</source>
        <translation>★ 最佳 {scores}</translation>
    </message>
    <message>
        <source>⚠ Left out {where}: {reason}</source>
        <translation>⚠ 已跳过 {where}：{reason}</translation>
    </message>
    <message>
        <source>⚠ The scan is missing or has changed</source>
        <translation>⚠ 扫描件丢失或已更改</translation>
    </message>
    <message>
        <source>⚠ There is no such train page. Add scans, or draw the characters.</source>
        <translation>⚠ 训练集中没有该页面。请添加扫描件，或手写字符。</translation>
    </message>
    <message>
        <source>✓ exact</source>
        <translation>✓ 完全一致</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>Inktune lacks this model&apos;s kind of the ONNX operator Resize. Choose another model.</source>
        <translation>Inktune 不支持此模型中 ONNX 算子 Resize 的用法。请换一个模型。</translation>
    </message>
    <message>
        <source>{formulas} of val or test with the LaTeX of one in train will flatter the scores.</source>
        <translation>验证集或测试集中有 {formulas}的 LaTeX 与训练集中的相同，指标会偏高。</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>(space)</source>
        <translation>（空格）</translation>
    </message>
    <message>
        <source>Generated lines only ever train. They brought no gain on the old print and handwriting that were tried, so compare a run with them and one without. Confirming more of your own lines is the surer way.</source>
        <translation>合成文本行只用于训练。在试过的旧印刷体和手写体上，它们没有带来提升，因此请比较使用与不使用它们的训练结果。多确认一些自己的文本行更可靠。</translation>
    </message>
    <message>
        <source>Left out {lines}.</source>
        <translation>已跳过 {lines}。</translation>
    </message>
    <message>
        <source>, {complete:,} complete</source>
        <translation>，已完成 {complete:,} 页</translation>
    </message>
    <message>
        <source>--format and --one-file need a folder to write to. Add --out FOLDER.</source>
        <translation>--format 和 --one-file 需要一个输出文件夹。请加上 --out FOLDER。</translation>
    </message>
    <message>
        <source>A page is complete when all its text is boxed. Reading passes it by, and a detector can learn from it.</source>
        <translation>页面上的文字全部框出后，该页即为已完成。识别时会跳过它，检测模型可用它训练。</translation>
    </message>
    <message>
        <source>A run&apos;s name needs its project (--project FOLDER).</source>
        <translation>使用训练任务的名称时，需要指明其项目（--project FOLDER）。</translation>
    </message>
    <message>
        <source>About Inktune</source>
        <translation>关于 Inktune</translation>
    </message>
    <message>
        <source>Accepting all that are at least {confidence:.1%} sure leaves {to_check:,} of {samples} to check. {errors} in {accepted} would slip through.</source>
        <translation>若接受置信度不低于 {confidence:.1%} 的全部结果，{samples}中还有 {to_check:,} 个待核对，并会漏过 {accepted}中的 {errors}。</translation>
    </message>
    <message>
        <source>Added {lines}, which makes {total:,}.</source>
        <translation>已添加 {lines}，共 {total:,} 行。</translation>
    </message>
    <message>
        <source>Added {lines}.</source>
        <translation>已添加 {lines}。</translation>
    </message>
    <message>
        <source>All in one file, and not one for each scan or PDF</source>
        <translation>合并为一个文件，而不是每个扫描件或 PDF 各一个</translation>
    </message>
    <message>
        <source>Already here: {boxes}.</source>
        <translation>已存在：{boxes}。</translation>
    </message>
    <message>
        <source>Box and confirm all the text on some pages, and mark them complete in the Page menu or on import.</source>
        <translation>框选并确认一些页面上的全部文本，然后在“页面”菜单中或导入时将其标为完成。</translation>
    </message>
    <message>
        <source>Box some formulas and type their LaTeX, or import some, as formulas.</source>
        <translation>框选一些公式并输入其 LaTeX，或将已有标注作为公式导入。</translation>
    </message>
    <message>
        <source>Click Train. It learns from the confirmed lines, and ends by saying whether the new model is better.</source>
        <translation>点击“训练”。模型从已确认的文本行中学习，结束时会说明新模型是否更好。</translation>
    </message>
    <message>
        <source>Click a cell to go to the first of its pictures.</source>
        <translation>点击单元格可跳到对应的第一张图片。</translation>
    </message>
    <message>
        <source>Confirm about fifty lines in Label first. You have {lines:,}.</source>
        <translation>请先在“标注”中确认约五十行。目前已确认 {lines:,} 行。</translation>
    </message>
    <message>
        <source>Confirm more {noun}s, and train again.</source>
        <translation>请确认更多{noun}后再训练。</translation>
    </message>
    <message>
        <source>Detect upside-down and sideways text</source>
        <translation>检测倒置和侧转的文字</translation>
    </message>
    <message>
        <source>Do the imported labels cover all the text on their pages?</source>
        <translation>导入的标签是否涵盖了这些页面上的全部文字？</translation>
    </message>
    <message>
        <source>Done: {step}. Ctrl+Z undoes it.</source>
        <translation>已执行：{step}。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Double-click a box of the chosen finding to see it on its page.</source>
        <translation>双击所选发现中的框，可在页面上查看。</translation>
    </message>
    <message>
        <source>Every change is saved as you make it, in {folder}.</source>
        <translation>每项修改都会即时保存在 {folder} 中。</translation>
    </message>
    <message>
        <source>Export the text, or a searchable PDF…</source>
        <translation>导出文本或可搜索的 PDF…</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门步骤</translation>
    </message>
    <message>
        <source>For serial numbers and the like: which characters and patterns a label may have.</source>
        <translation>适用于序列号等：规定标签可以包含哪些字符、符合什么模式。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Found {corrections}.</source>
        <translation>找到 {corrections}。</translation>
    </message>
    <message>
        <source>Getting ready to train. The curves appear here, and then a verdict.</source>
        <translation>正在准备训练。曲线将显示在这里，随后给出结论。</translation>
    </message>
    <message>
        <source>Give some pictures a class, or import a folder for each class, as pictures.</source>
        <translation>为一些图片指定类别，或将每个类别的文件夹作为图片导入。</translation>
    </message>
    <message>
        <source>Have its labels exported, and import them.</source>
        <translation>请让对方导出其标签，再导入。</translation>
    </message>
    <message>
        <source>Imported {pages} and {boxes}, {confirmed:,} confirmed ({formats}).</source>
        <translation>已导入 {pages}和 {boxes}，其中 {confirmed:,} 个已确认（{formats}）。</translation>
    </message>
    <message>
        <source>Imported {pages} and {boxes}.</source>
        <translation>已导入 {pages}和 {boxes}。</translation>
    </message>
    <message>
        <source>Inktune {version}</source>
        <translation>Inktune {version} 版</translation>
    </message>
    <message>
        <source>Insert:</source>
        <translation>插入：</translation>
    </message>
    <message>
        <source>It holds {name}, a name that Windows forbids. Rename it and zip it again.</source>
        <translation>其中的 {name} 是 Windows 不允许的名称。请重命名后重新压缩。</translation>
    </message>
    <message>
        <source>It holds {other} and {name}, which are one name on this computer. Rename one and zip it again.</source>
        <translation>其中的 {other} 和 {name} 在这台电脑上是同一个名称。请重命名其一后重新压缩。</translation>
    </message>
    <message>
        <source>It learns from train, is checked on val as it goes, and is judged on test if there is any.</source>
        <translation>模型从训练集学习，过程中用验证集检查；若有测试集，则用它作最终评判。</translation>
    </message>
    <message>
        <source>It reads ordinary print better than before ({errors}).</source>
        <translation>它识别普通印刷体的效果比从前更好（{errors}）。</translation>
    </message>
    <message>
        <source>It reads ordinary print worse than before ({errors}).</source>
        <translation>它识别普通印刷体的效果不如从前（{errors}）。</translation>
    </message>
    <message>
        <source>It still reads ordinary print about as well as before ({errors}).</source>
        <translation>它识别普通印刷体的效果与从前相当（{errors}）。</translation>
    </message>
    <message>
        <source>It was still improving when its time was up. More minutes should help, or a run that continues from it.</source>
        <translation>时间用完时它仍在进步。增加训练时间，或以它为基础继续训练，应该会有帮助。</translation>
    </message>
    <message>
        <source>It works on this computer, and connects only to download a model that you ask for.</source>
        <translation>所有工作都在本机完成，仅在下载你指定的模型时联网。</translation>
    </message>
    <message>
        <source>Its base had trained on {learnt:,} of these {noun}s.</source>
        <translation>其基础模型训练时用过这些{noun}中的 {learnt:,} 个。</translation>
    </message>
    <message>
        <source>Its boxes</source>
        <translation>相关的框</translation>
    </message>
    <message>
        <source>Left out {boxes}; use --kind {option}.</source>
        <translation>已跳过 {boxes}；请使用 --kind {option}。</translation>
    </message>
    <message>
        <source>Left out: {items}.</source>
        <translation>已跳过：{items}。</translation>
    </message>
    <message>
        <source>Let the new model read your next pages, or export it for PaddleOCR. The File menu exports the text itself.</source>
        <translation>让新模型识别后续页面，或导出给 PaddleOCR 使用。文本本身可从“文件”菜单导出。</translation>
    </message>
    <message>
        <source>Mark {pages} complete…</source>
        <translation>将 {pages}标为已完成…</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>更多字符</translation>
    </message>
    <message>
        <source>No clear change: {moved} Keep the base.</source>
        <translation>没有明显变化：{moved}请保留基础模型。</translation>
    </message>
    <message>
        <source>No line is confirmed yet. Confirm some, or export the suggestions too.</source>
        <translation>还没有已确认的文本行。请先确认一些，或连同预标注一起导出。</translation>
    </message>
    <message>
        <source>None of the text can be drawn.</source>
        <translation>文本全部无法绘制。</translation>
    </message>
    <message>
        <source>Nothing matches these filters.</source>
        <translation>没有符合筛选条件的结果。</translation>
    </message>
    <message>
        <source>On the page, letters are commands. F2 or a double click edits the text.</source>
        <translation>焦点在页面上时，字母键是命令。按 F2 或双击可编辑文本。</translation>
    </message>
    <message>
        <source>On {page}, that confirmed {lines} unseen. Ctrl+Z undoes it.</source>
        <translation>{page} 上有 {lines}未经查看即被确认。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>Only confirmed lines, without a model&apos;s suggestions</source>
        <translation>仅已确认的文本行，不含模型的预标注</translation>
    </message>
    <message>
        <source>Only the other {pages}</source>
        <translation>仅识别其余 {pages}</translation>
    </message>
    <message>
        <source>Open a folder of scans and click “Read all pages”. Correct about fifty lines, and confirm each with Enter.</source>
        <translation>打开扫描件文件夹，点击“识别全部页面”。更正约五十行，每行按 Enter 确认。</translation>
    </message>
    <message>
        <source>Opening the images</source>
        <translation>正在打开图像</translation>
    </message>
    <message>
        <source>Or drop scans, PDFs or a labelled folder here. Your scans are never changed, and your work is saved beside them as you go.</source>
        <translation>也可以将扫描件、PDF 或已标注的文件夹拖到此处。扫描件不会被修改，你的工作会即时保存在同一文件夹中。</translation>
    </message>
    <message>
        <source>Paddle does not load ({cause}). Install Inktune afresh; if run.py installed it, delete .venv first.</source>
        <translation>Paddle 无法加载（{cause}）。请重新安装 Inktune；如果是用 run.py 安装的，请先删除 .venv。</translation>
    </message>
    <message>
        <source>Paddle&apos;s CPU build is installed. If you start Inktune with run.py, add --gpu. Otherwise run:
{commands}</source>
        <translation>已安装的是 Paddle 的 CPU 版。如果用 run.py 启动 Inktune，请加上 --gpu。否则请运行：
{commands}</translation>
    </message>
    <message>
        <source>Paddle&apos;s GPU build sees no card. Update the driver.</source>
        <translation>Paddle 的 GPU 版找不到显卡。请更新驱动程序。</translation>
    </message>
    <message>
        <source>Read the selected pages</source>
        <translation>识别所选页面</translation>
    </message>
    <message>
        <source>Read them too</source>
        <translation>也识别这些页面</translation>
    </message>
    <message>
        <source>Redid: {step}</source>
        <translation>已重做：{step}</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>正在恢复备份</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Scoring the base</source>
        <translation>正在评估基础模型</translation>
    </message>
    <message>
        <source>See line by line what it fixed and what it broke, and export that to Excel.</source>
        <translation>逐行查看它改对了什么、改错了什么，并可导出到 Excel。</translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>So its boxes differ. That changes doubtful characters, and many where the writing is hard to read.</source>
        <translation>因此它的框有所不同。这会改变存疑的字符；字迹难以辨认时，改变的会很多。</translation>
    </message>
    <message>
        <source>Stock PaddleOCR&apos;s engine {engine} gives {share} of Inktune&apos;s characters on {pages}.</source>
        <translation>在 {pages}上，原版 PaddleOCR 的 {engine} 引擎给出了 Inktune 所识别字符的 {share}。</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>停止并保留最佳模型</translation>
    </message>
    <message>
        <source>Such a difference may be chance.</source>
        <translation>这样的差异可能是偶然。</translation>
    </message>
    <message>
        <source>Suggested {lines} on {pages}, read by {reader}.</source>
        <translation>已在 {pages}上预标注 {lines}，识别模型为 {reader}。</translation>
    </message>
    <message>
        <source>Suggests boxes, and text by {model}. Nothing that you have touched is replaced.</source>
        <translation>预标注框，并由 {model} 识别文本。你改动过的内容不会被替换。</translation>
    </message>
    <message>
        <source>That backup is not there any more. Choose another.</source>
        <translation>该备份已不存在。请另选一个。</translation>
    </message>
    <message>
        <source>The backbone is the part that sees shapes. Frozen, it stays as it is: training is quicker and needs fewer labels, but adapts less to an unfamiliar script.</source>
        <translation>骨干网络是辨认形状的部分。冻结后它保持不变：训练更快，所需标签更少，但对陌生字体的适应较弱。</translation>
    </message>
    <message>
        <source>The base makes only about {errors} in your lines, so a gain may not show. Confirm more lines, above all those that it misreads.</source>
        <translation>基础模型在你的文本行中只有约 {errors}，因此可能看不出改进。请确认更多文本行，尤其是它识别错的那些。</translation>
    </message>
    <message>
        <source>The disk of {folder} is too full for the samples of this run. Free some space there, or set INKTUNE_CACHE to a folder on another disk, and resume the run.</source>
        <translation>{folder} 所在磁盘的空间不足，放不下此训练任务的样本。请释放空间，或将 INKTUNE_CACHE 设为其他磁盘上的文件夹，然后继续该训练任务。</translation>
    </message>
    <message>
        <source>The export passed its check in stock PaddleOCR.</source>
        <translation>导出的模型已通过原版 PaddleOCR 的检查。</translation>
    </message>
    <message>
        <source>The export runs in stock PaddleOCR, but reads differently there. Try it before you rely on it.</source>
        <translation>导出的模型能在原版 PaddleOCR 中运行，但识别结果不同。请先试用，再正式使用。</translation>
    </message>
    <message>
        <source>The penalty for wrong answers that training shrinks, in its parts. Lower is better.</source>
        <translation>训练要降低的错误惩罚及其各组成部分。越低越好。</translation>
    </message>
    <message>
        <source>The project has no checked {noun}s to score a model on.</source>
        <translation>项目中没有已核对的{noun}，无法评估模型。</translation>
    </message>
    <message>
        <source>The project has no evaluation yet. Evaluate a model first.</source>
        <translation>项目中还没有评估。请先评估一个模型。</translation>
    </message>
    <message>
        <source>The test split is empty. The model will be judged on the val {noun}s, by which its best moment is also picked, so it may look a little better than it is. Move some pages to test for a fair score.</source>
        <translation>测试集为空。模型将在验证集的{noun}上评判，而其最佳状态也据此选出，因此结果可能略好于实际。把一些页面移到测试集，可得到公正的分数。</translation>
    </message>
    <message>
        <source>The val split is empty, so some of train will move there, to check the progress on.</source>
        <translation>验证集为空，因此会从训练集移入一部分，用于检查训练进展。</translation>
    </message>
    <message>
        <source>The verdict leaves out {boxes} of {split}: empty, unreadable, accepted in bulk, or newer than the run.</source>
        <translation>结论未计入{split}中的 {boxes}：它们为空、无法辨认、被批量接受，或晚于此训练任务。</translation>
    </message>
    <message>
        <source>The window cannot open ({cause}). It needs a display, and on Linux the libraries that Qt uses.</source>
        <translation>窗口无法打开（{cause}）。需要有显示器；在 Linux 上还需要 Qt 所用的系统库。</translation>
    </message>
    <message>
        <source>The {split} split has no checked {noun}s to score a model on.</source>
        <translation>{split}中没有已核对的{noun}，无法评估模型。</translation>
    </message>
    <message>
        <source>Their files stay, so that {runs} can go on.</source>
        <translation>其文件会保留，以便 {runs} 继续训练。</translation>
    </message>
    <message>
        <source>Their pen paths are in {svg}.</source>
        <translation>其笔迹位于 {svg}。</translation>
    </message>
    <message>
        <source>There are confirmed labels on {pages} already. Reading would keep them, but may suggest stray lines between them.</source>
        <translation>有 {pages}已含确认过的标签。识别会保留它们，但可能在其间添加多余的预标注。</translation>
    </message>
    <message>
        <source>There is nothing to undo. Older states are under File &gt; Restore a backup.</source>
        <translation>没有可撤销的操作。更早的状态见“文件 &gt; 恢复备份”。</translation>
    </message>
    <message>
        <source>These models suggest the labels, as with “Read all pages”.</source>
        <translation>这些模型用于预标注，例如“识别全部页面”。</translation>
    </message>
    <message>
        <source>This bundle holds Paddle&apos;s CPU build. To use the card, install Inktune with Python.</source>
        <translation>此打包版内置的是 Paddle 的 CPU 版。要使用显卡，请通过 Python 安装 Inktune。</translation>
    </message>
    <message>
        <source>This model made no errors here.</source>
        <translation>此模型在这里没有错误。</translation>
    </message>
    <message>
        <source>This project has no generated lines.</source>
        <translation>本项目没有合成文本行。</translation>
    </message>
    <message>
        <source>To draw, {how}. Esc puts the tool away.</source>
        <translation>绘制方法：{how}。按 Esc 退出此工具。</translation>
    </message>
    <message>
        <source>Trained. {score}: {after} on {samples}.</source>
        <translation>训练完成。在 {samples}上，{score}为 {after}。</translation>
    </message>
    <message>
        <source>Undid: {step}</source>
        <translation>已撤销：{step}</translation>
    </message>
    <message>
        <source>Where is my work saved?</source>
        <translation>我的工作保存在哪里？</translation>
    </message>
    <message>
        <source>Which pages</source>
        <translation>页面筛选</translation>
    </message>
    <message>
        <source>Windows keeps the name {name} for a device. Choose another.</source>
        <translation>{name} 是 Windows 保留的设备名称。请另选一个名称。</translation>
    </message>
    <message>
        <source>With so few pages, other pages may well differ by more.</source>
        <translation>页面太少，其他页面上的差异可能更大。</translation>
    </message>
    <message>
        <source>With {lines} to learn from, a gain may not show. Confirm {least} or more, on several pages.</source>
        <translation>只有 {lines}可供学习，可能看不出改进。请在多个页面上确认至少 {least} 行。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Writes the text of every page. A page with unchecked suggestions is marked as such.</source>
        <translation>写出每一页的文本。含有未核对预标注的页面会注明。</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写入模型</translation>
    </message>
    <message>
        <source>Yours are kept in {conflicts} until you choose.</source>
        <translation>有 {conflicts}在你决定前保留你的版本。</translation>
    </message>
    <message>
        <source>doubts are underlined</source>
        <translation>存疑字符带下划线</translation>
    </message>
    <message>
        <source>with {model}</source>
        <translation>使用 {model}</translation>
    </message>
    <message>
        <source>{before} of characters wrong before, {after} now</source>
        <translation>字符错误率原为 {before}，现为 {after}</translation>
    </message>
    <message>
        <source>{boxes} far thinner than the others on the page may cut the letters off.</source>
        <translation>有 {boxes}比同一页面上的其他框窄得多，可能切掉了文字。</translation>
    </message>
    <message>
        <source>{change}; changed since, now “{text}”</source>
        <translation>{change}；之后已改为“{text}”</translation>
    </message>
    <message>
        <source>{confirmed} confirmed</source>
        <translation>已确认 {confirmed}</translation>
    </message>
    <message>
        <source>{errs}, but the time is too short to teach it new letter shapes. Only its last layers learn.</source>
        <translation>{errs}，但时间太短，不足以教会它新的字形。只训练最后几层。</translation>
    </message>
    <message>
        <source>{errs}, but {lines} cannot teach it new letter shapes. Only its last layers learn.</source>
        <translation>{errs}，但 {lines}不足以教会它新的字形。只训练最后几层。</translation>
    </message>
    <message>
        <source>{errs}, so it should learn your letter shapes too. That takes its backbone.</source>
        <translation>{errs}，因此它还应学习你的字形。这需要训练骨干网络。</translation>
    </message>
    <message>
        <source>{errs}. Tuning only its last layers can put that right, and is quick.</source>
        <translation>{errs}。只微调最后几层即可纠正，而且很快。</translation>
    </message>
    <message>
        <source>{file} is not in UTF-8. Save it so, as PaddleOCR needs it.</source>
        <translation>{file} 不是 UTF-8 编码。PaddleOCR 需要此编码，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>{folder} holds no images or PDFs.</source>
        <translation>{folder} 中没有图像或 PDF。</translation>
    </message>
    <message>
        <source>{pages} came without labels.</source>
        <translation>有 {pages}没有标签。</translation>
    </message>
    <message>
        <source>{page}  ·  worth {worth:.0%}  ·  unsure of {doubted}</source>
        <translation>{page}  ·  价值 {worth:.0%}  ·  存疑字符 {doubted}</translation>
    </message>
    <message>
        <source>{path} is a folder. Give the scans that are in it.</source>
        <translation>{path} 是文件夹。请指定其中的扫描件。</translation>
    </message>
    <message>
        <source>{run} did worse than its base, which may be the better one to export.</source>
        <translation>{run} 不如其基础模型，导出基础模型可能更好。</translation>
    </message>
    <message>
        <source>{suggested:,} to check</source>
        <translation>{suggested:,} 个待核对</translation>
    </message>
    <message>
        <source>“{text}” was changed in this project, which is kept.</source>
        <translation>“{text}”已在此项目中被修改，保持不变。</translation>
    </message>
    <message>
        <source>“{text}” was changed to “{now}” in this project, which is kept.</source>
        <translation>“{text}”已在此项目中被改为“{now}”，保持不变。</translation>
    </message>
    <message>
        <source>“{text}” was deleted in this project, which is kept.</source>
        <translation>“{text}”已在此项目中被删除，保持不变。</translation>
    </message>
    <message>
        <source>Changing many labels at once…</source>
        <translation>正在批量修改标签…</translation>
    </message>
    <message>
        <source>The validation {noun}s also chose the best step, so their score is a little kind.</source>
        <translation>最佳步数也是按这些验证{noun}选出的，因此其得分略偏乐观。</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Another program is using {file}. Try again when it has finished.</source>
        <translation>其他程序正在使用 {file}。请等它结束后重试。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框</translation>
    </message>
    <message>
        <source>CUB classes</source>
        <translation>CUB 类别</translation>
    </message>
    <message>
        <source>Character errors</source>
        <translation>字符错误率</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容得分</translation>
    </message>
    <message>
        <source>Content of real ink</source>
        <translation>真实笔迹的内容得分</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Exact lines</source>
        <translation>整行准确率</translation>
    </message>
    <message>
        <source>FGVC Aircraft classes</source>
        <translation>FGVC Aircraft 类别</translation>
    </message>
    <message>
        <source>Found and read exactly</source>
        <translation>检出且识别正确</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>H-mean</source>
        <translation>H-mean</translation>
    </message>
    <message>
        <source>ICDAR or SROIE boxes</source>
        <translation>ICDAR 或 SROIE 标注框</translation>
    </message>
    <message>
        <source>InkML characters</source>
        <translation>InkML 单字</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>定位键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>PPOCRLabel or detection list</source>
        <translation>PPOCRLabel 或检测列表</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Pen paths in JSON</source>
        <translation>JSON 格式的笔迹</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Proofread</source>
        <translation>校对</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Stanford Cars classes</source>
        <translation>Stanford Cars 类别</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格得分</translation>
    </message>
    <message>
        <source>Style of real ink</source>
        <translation>真实笔迹的风格得分</translation>
    </message>
    <message>
        <source>The disk that holds {file} is full, so the change was not saved. Free some space.</source>
        <translation>{file} 所在的磁盘已满，更改未保存。请释放空间。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Word errors</source>
        <translation>词错误率</translation>
    </message>
    <message>
        <source>a folder for each class</source>
        <translation>每个类别一个文件夹</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>before a change to many pages</source>
        <translation>批量修改前</translation>
    </message>
    <message>
        <source>before import</source>
        <translation>导入前</translation>
    </message>
    <message>
        <source>before merging</source>
        <translation>合并前</translation>
    </message>
    <message>
        <source>before reading</source>
        <translation>识别前</translation>
    </message>
    <message>
        <source>before relinking</source>
        <translation>重新关联前</translation>
    </message>
    <message>
        <source>before restoring</source>
        <translation>恢复前</translation>
    </message>
    <message>
        <source>better</source>
        <translation>有提升</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>character</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>分类模型</translation>
    </message>
    <message>
        <source>counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>detector</source>
        <translation>检测模型</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>first</source>
        <translation>首个模型</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>formula reader</source>
        <translation>公式识别模型</translation>
    </message>
    <message>
        <source>formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>glyph</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>guide</source>
        <translation>引导</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>笔迹</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>labelme or X-AnyLabeling</source>
        <translation>labelme 或 X-AnyLabeling</translation>
    </message>
    <message>
        <source>large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>line</source>
        <translation>文本行</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>文本行</translation>
    </message>
    <message>
        <source>list of images and labels</source>
        <translation>图像与标签列表</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>patches</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>笔状态</translation>
    </message>
    <message>
        <source>pen path</source>
        <translation>笔迹</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>reader</source>
        <translation>识别模型</translation>
    </message>
    <message>
        <source>recognition list</source>
        <translation>识别列表</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>数据集划分</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>tabs and line breaks in labels</source>
        <translation>标签中的制表符和换行</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>text beside its image</source>
        <translation>图像旁的文本文件</translation>
    </message>
    <message>
        <source>the outlines on the page</source>
        <translation>页面上的轮廓</translation>
    </message>
    <message>
        <source>tiny</source>
        <translation>超小</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>unclear</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>val</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>which pages are complete</source>
        <translation>页面的完成状态</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>writer</source>
        <translation>书写模型</translation>
    </message>
    <message>
        <source>{file} cannot be opened for this. Check that its folder is there and writable.</source>
        <translation>无法打开 {file} 进行此操作。请检查其文件夹是否存在且可写入。</translation>
    </message>
    <message>
        <source>{file} could not be read or written. Its disk may be full or disconnected.</source>
        <translation>无法读写 {file}。磁盘可能已满或已断开。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not an Inktune project. Restore it from a backup.</source>
        <translation>{file} 已损坏，或不是 Inktune 项目。请从备份恢复。</translation>
    </message>
    <message>
        <source>{file} is read-only. Copy the project to a folder that you can write to.</source>
        <translation>{file} 是只读的。请将项目复制到可写入的文件夹。</translation>
    </message>
    <message>
        <source>≤1 error</source>
        <translation>≤1 处错误</translation>
    </message>
    <message>
        <source>≤2 errors</source>
        <translation>≤2 处错误</translation>
    </message>
</context>
</TS>
