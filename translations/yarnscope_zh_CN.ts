<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Adoption</name>
    <message>
        <source>The settings have no leaf queue %1. Its containers fill their nodes, but its applications are left out.</source>
        <translation>配置中没有叶子队列 %1。其容器仍占用节点，但其应用不计入。</translation>
    </message>
</context>
<context>
    <name>ApplicationModel</name>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待分配</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation>下限，由之后的分配推断得出</translation>
    </message>
    <message>
        <source>Waiting because</source>
        <translation>等待原因</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>请参见“%1 --help”。</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 只能指定一次。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有选项 %1。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTION...]</source>
        <translation>用法：%1 [OPTION...]</translation>
    </message>
    <message>
        <source>en, de or zh_CN. The default is the system&apos;s.</source>
        <translation>en、de 或 zh_CN。默认跟随系统。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation>“%1”未知。可选：%2。</translation>
    </message>
    <message>
        <source>%1 needs a file&apos;s name, and “-” is not one.</source>
        <translation>%1 需要文件名，“-”不是文件名。</translation>
    </message>
</context>
<context>
    <name>BreakpointDialog</name>
    <message>
        <source>No queue has this name.</source>
        <translation>没有此名称的队列。</translation>
    </message>
    <message>
        <source>No application so far has this name. For a later one, give its id.</source>
        <translation>目前没有此名称的应用。对于之后的应用，请给出其 ID。</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) preempted</source>
        <translation>
            <numerusform>%Ln 个容器被抢占</numerusform>
        </translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未观测到</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Applications, the largest change first</source>
        <translation>应用（按变化从大到小）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>little changed</source>
        <translation>变化很小</translation>
    </message>
    <message>
        <source>%1  The ResourceManager restarted.</source>
        <translation>%1  ResourceManager 重启。</translation>
    </message>
    <message>
        <source>Capacity: %1 → %2</source>
        <translation>容量：%1 → %2</translation>
    </message>
    <message>
        <source>Used: %1 → %2</source>
        <translation>已用：%1 → %2</translation>
    </message>
    <message>
        <source>Pending: %1 → %2</source>
        <translation>待分配：%1 → %2</translation>
    </message>
    <message>
        <source>Applications waiting to start: %1 → %2</source>
        <translation>等待启动的应用：%1 → %2</translation>
    </message>
    <message>
        <source>Applications running: %1 → %2</source>
        <translation>运行中的应用：%1 → %2</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>%1 submitted</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>完成 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失败 %1</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>终止 %1</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>拒绝 %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>分配 %1</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>警告 %1</translation>
    </message>
    <message>
        <source>%1 preempted</source>
        <translation>抢占 %1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a subject and a list of its changes</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 to %2  %3</source>
        <translation>%1 至 %2  %3</translation>
    </message>
    <message>
        <source>Since %1  %2</source>
        <translation>自 %1 起  %2</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1  %2: %3 → %4</source>
        <comment>time, setting, old and new value</comment>
        <translation>%1  %2：%3 → %4</translation>
    </message>
    <message>
        <source>%1  %2 joined.</source>
        <translation>%1  %2 加入。</translation>
    </message>
    <message>
        <source>%1  %2 came back.</source>
        <translation>%1  %2 恢复。</translation>
    </message>
    <message>
        <source>%1  %2 left.</source>
        <translation>%1  %2 离开。</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>state %1 → %2</source>
        <translation>状态 %1 → %2</translation>
    </message>
    <message>
        <source>used %1 → %2</source>
        <translation>已用 %1 → %2</translation>
    </message>
    <message>
        <source>pending %1 → %2</source>
        <translation>待分配 %1 → %2</translation>
    </message>
    <message>
        <source>guaranteed %1 → %2</source>
        <translation>保障量 %1 → %2</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>%1 to %2 UTC (%3)</source>
        <translation>%1 至 %2 UTC（%3）</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 至 %2（%3）</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>模拟：%1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>观测：%1</translation>
    </message>
    <message>
        <source>What changed from %1</source>
        <translation>%1 期间的变化</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Nothing waits for resources in this period</source>
        <translation>此时段内没有等待资源的请求</translation>
    </message>
    <message>
        <source>Nothing was reserved in this period</source>
        <translation>此时段内没有预留</translation>
    </message>
    <message>
        <source>This source does not tell what applications ask for</source>
        <translation>此数据源不提供应用的资源请求</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>No container ran in this period</source>
        <translation>此时段内没有容器运行</translation>
    </message>
    <message>
        <source>%1 guarantee</source>
        <translation>%1 保障量</translation>
    </message>
    <message>
        <source>%1 maximum</source>
        <translation>%1 最大容量</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>Preemption is off. Set %1 to true to turn it on.</source>
        <translation>抢占已关闭。将 %1 设为 true 即可开启。</translation>
    </message>
    <message>
        <source>No preemption round in this period</source>
        <translation>此时段内没有抢占轮次</translation>
    </message>
    <message>
        <source>No queue was short of its ideal share in this period</source>
        <translation>此时段内没有队列低于其理想份额</translation>
    </message>
    <message>
        <source>warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>幸免</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>机架</translation>
    </message>
    <message>
        <source>off-switch</source>
        <translation>跨机架</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>已领取</translation>
    </message>
    <message>
        <source>This source does not tell how local containers are</source>
        <translation>此数据源不提供容器的本地性</translation>
    </message>
    <message>
        <source>No container was allocated in this period</source>
        <translation>此时段内没有分配容器</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation>尚未记录任何内容</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 (containers)</source>
        <translation>%1（容器数）</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1：%3内 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>No demand can be inferred in this period</source>
        <translation>此时段内无法推断需求</translation>
    </message>
    <message>
        <source>unknown queue</source>
        <translation>未知队列</translation>
    </message>
    <message>
        <source>This source does not tell what is reserved</source>
        <translation>此数据源不提供预留信息</translation>
    </message>
    <message>
        <source>at least (inferred)</source>
        <translation>至少（推断）</translation>
    </message>
    <message>
        <source>A lower bound, inferred from later allocations</source>
        <translation>下限，由之后的分配推断得出</translation>
    </message>
    <message>
        <source>This source does not tell what was used in this period</source>
        <translation>此数据源不提供此时段的用量</translation>
    </message>
    <message>
        <source>This source does not tell of preemption in this period</source>
        <translation>此数据源不提供此时段的抢占信息</translation>
    </message>
    <message>
        <source>This source does not tell of allocations in this period</source>
        <translation>此数据源不提供此时段的分配信息</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>An estimate from later allocations, which may be too high or too low</source>
        <translation>根据之后的分配做出的估计，可能偏高或偏低</translation>
    </message>
    <message>
        <source>one snapshot</source>
        <translation>单个快照</translation>
    </message>
    <message>
        <source>The only moment that the source tells</source>
        <translation>数据源提供的唯一时刻</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Configuration files; later ones win.</source>
        <translation>配置文件；靠后的优先。</translation>
    </message>
    <message>
        <source>The cluster, as COUNTxMEMORY,VCORES: 100x64GiB,16.</source>
        <translation>集群规模，格式为 COUNTxMEMORY,VCORES：100x64GiB,16。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>On an idle cluster of %1 × (%2):</source>
        <translation>在 %1 ×（%2）的空闲集群上：</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>保障量</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大容量</translation>
    </message>
    <message>
        <source>For masters</source>
        <translation>AM 可用</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>inherited from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Hadoop refuses this: %1</source>
        <translation>Hadoop 会拒绝：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>%1 is not set, so Hadoop&apos;s one sample queue is assumed.</source>
        <translation>未设置 %1，因此假定使用 Hadoop 自带的唯一示例队列。</translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2. Is %3 meant?</source>
        <translation>%1 不起作用，因为没有队列 %2。是否指 %3？</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 does not list %3.</source>
        <translation>%1 不起作用，因为 %2 中未列出 %3。</translation>
    </message>
    <message>
        <source>%1 has no effect, because there is no queue %2.</source>
        <translation>%1 不起作用，因为没有队列 %2。</translation>
    </message>
    <message>
        <source>Hadoop does not know %1. Is %2 meant?</source>
        <translation>Hadoop 不识别 %1。是否指 %2？</translation>
    </message>
    <message>
        <source>The search for stray keys stopped after %1.</source>
        <translation>查找无效配置项在 %1 个之后停止。</translation>
    </message>
    <message>
        <source>%1 selects another scheduler, so Hadoop ignores these queues.</source>
        <translation>%1 选用了其他调度器，因此 Hadoop 会忽略这些队列。</translation>
    </message>
    <message>
        <source>%1: only memory is scheduled, and each container counts as one vcore. The DominantResourceCalculator makes vcores count.</source>
        <translation>%1：只按内存调度，每个容器计为一个 vcore。使用 DominantResourceCalculator 才会计入 vcore。</translation>
    </message>
    <message>
        <source>%1 is true, so rounds are planned but nothing is ever preempted.</source>
        <translation>%1 为 true，因此只规划抢占轮次，从不真正抢占。</translation>
    </message>
    <message>
        <source>%1 has no effect, because %2 is not true.</source>
        <translation>%1 不起作用，因为 %2 不是 true。</translation>
    </message>
    <message>
        <source>%1 is not true, so a queue gets back what it has lent only when the borrower&apos;s containers end.</source>
        <translation>%1 不是 true，因此队列借出的资源要等借用方的容器结束后才能收回。</translation>
    </message>
    <message>
        <source>%1 has no effect on a parent queue, and its children do not inherit it.</source>
        <translation>%1 对父队列不起作用，其子队列也不会继承。</translation>
    </message>
    <message>
        <source>%1 guarantees the queue nothing of the nodes without a label.</source>
        <translation>%1 未给该队列保障任何无标签节点的资源。</translation>
    </message>
    <message>
        <source>%1 is 1, so one user stops at the queue&apos;s guarantee, even on an idle cluster.</source>
        <translation>%1 为 1，因此即使集群空闲，单个用户也止步于队列的保障量。</translation>
    </message>
    <message>
        <source>%1 is 0 or not set, so the queue may ask for %2 but has no share of it.</source>
        <translation>%1 为 0 或未设置，因此该队列可以请求 %2，但在其中没有份额。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is neither true nor false, so Hadoop takes its default.</source>
        <translation>%1 为“%2”，既非 true 也非 false，因此 Hadoop 采用默认值。</translation>
    </message>
    <message>
        <source>%1 is -1, which means 100: the queue may borrow freely.</source>
        <translation>%1 为 -1，即 100：该队列可以随意借用。</translation>
    </message>
    <message>
        <source>%1 is a fraction, not a percentage. At %2, masters can fill a queue and leave no room for their tasks.</source>
        <translation>%1 是比例而不是百分数。取 %2 时，AM 可能占满队列，使任务无处运行。</translation>
    </message>
    <message>
        <source>%1 is fifo in the only queue, so a user&apos;s first application may take all the room while the later ones wait. “fair” shares it.</source>
        <translation>唯一队列的 %1 为 fifo，因此用户的第一个应用可能占满空间，后来的只能等待。“fair”会让它们共享。</translation>
    </message>
    <message>
        <source>%1 is not true, and %2 is a shared label. Work without a label may fill its nodes, whatever its queue&apos;s maximum, and block the work that asks for it.</source>
        <translation>%1 不是 true，且 %2 是共享标签。无标签的作业可以不顾所在队列的最大容量占满这些节点，挡住请求该标签的作业。</translation>
    </message>
    <message>
        <source>%1 comes to less than one vcore, which Hadoop cuts to 0. Some versions then preempt the queue&apos;s containers even on an idle cluster.</source>
        <translation>%1 折合不足一个 vcore，Hadoop 会截断为 0。某些版本因此即使在空闲集群上也会抢占该队列的容器。</translation>
    </message>
    <message>
        <source>%1 is true and the queue can borrow, so other queues may wait below their guarantee.</source>
        <translation>%1 为 true 且该队列可以借用资源，因此其他队列可能在低于保障量时仍需等待。</translation>
    </message>
    <message>
        <source>%1 is 100, so preemption inside the queue acts only for applications of higher priority.</source>
        <translation>%1 为 100，因此队列内抢占只对优先级更高的应用生效。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>%1 is %2, but a node has only %L3 MiB, so larger requests are refused.</source>
        <translation>%1 为 %2，但一个节点只有 %L3 MiB，因此更大的请求会被拒绝。</translation>
    </message>
    <message>
        <source>%1 rounds every request up to a multiple of %L2 MiB. Masters are rounded too, so fewer applications fit into the masters&apos; share.</source>
        <translation>%1 会把每个请求向上取整为 %L2 MiB 的倍数。AM 也会取整，因此 AM 份额内能容纳的应用更少。</translation>
    </message>
    <message>
        <source>%1 leaves %L2 MiB for masters, and each takes at least %L3 MiB, so the queue runs one application at a time.</source>
        <translation>%1 为 AM 留出 %L2 MiB，而每个 AM 至少占 %L3 MiB，因此该队列一次只能运行一个应用。</translation>
    </message>
    <message>
        <source>%1 comes to %L2 MiB, so a master leaves no room for a task, and its job hangs.</source>
        <translation>%1 折合 %L2 MiB，AM 启动后就没有任务的空间，作业会卡住。</translation>
    </message>
</context>
<context>
    <name>Cluster</name>
    <message>
        <source>An address must not hold a password, since others could read it. Give it in the dialog, or in YARNSCOPE_PASSWORD or YARNSCOPE_PROXY_PASSWORD.</source>
        <translation>地址中不能包含密码，以免被他人看到。请在对话框中输入，或放在 YARNSCOPE_PASSWORD 或 YARNSCOPE_PROXY_PASSWORD 中。</translation>
    </message>
    <message>
        <source>“%1” is not an address such as %2://host:port.</source>
        <translation>“%1”不是形如 %2://host:port 的地址。</translation>
    </message>
    <message>
        <source>Give the user by itself, not in the address.</source>
        <translation>请单独指定用户，不要写在地址中。</translation>
    </message>
    <message>
        <source>The path of an address must not hold “;” or “%”.</source>
        <translation>地址的路径中不能包含“;”或“%”。</translation>
    </message>
    <message>
        <source>The proxy&apos;s address needs a port.</source>
        <translation>代理地址需要端口。</translation>
    </message>
    <message>
        <source>“%1” is neither a saved cluster nor an address that starts with http:// or https://.</source>
        <translation>“%1”既不是已保存的集群，也不是以 http:// 或 https:// 开头的地址。</translation>
    </message>
    <message>
        <source>Give the saved cluster “%1” alone, without other addresses.</source>
        <translation>请单独指定已保存的集群“%1”，不要附带其他地址。</translation>
    </message>
    <message>
        <source>Give the address of a ResourceManager, or a yarn-site.xml that has one.</source>
        <translation>请提供 ResourceManager 的地址，或包含该地址的 yarn-site.xml。</translation>
    </message>
    <message>
        <source>A cluster has at most %1 addresses.</source>
        <translation>一个集群最多有 %1 个地址。</translation>
    </message>
    <message>
        <source>%1 cannot be read as PEM text: %2</source>
        <translation>无法将 %1 作为 PEM 文本读取：%2</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form. “keytool -exportcert -rfc” writes one from a Java trust store.</source>
        <translation>%1 中没有 PEM 格式的证书。可用“keytool -exportcert -rfc”从 Java 信任库导出。</translation>
    </message>
    <message>
        <source>It must be from 100ms to 1h.</source>
        <translation>取值必须在 100ms 到 1h 之间。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a file in /logs.</source>
        <translation>“%1”不是 /logs 中的文件名。</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 3.4.1.</source>
        <translation>“%1”不是形如 3.4.1 的版本号。</translation>
    </message>
    <message>
        <source>A password needs a user.</source>
        <translation>使用密码时必须指定用户。</translation>
    </message>
    <message>
        <source>A password is sent only over https://, or to this machine.</source>
        <translation>密码只会通过 https:// 发送，或发往本机。</translation>
    </message>
    <message>
        <source>It redirects to %1, and redirects are not followed. If that is the active ResourceManager, add its address. If it is a login page, give a user and a password.</source>
        <translation>服务器重定向到 %1，而重定向不会被跟随。如果那是活动的 ResourceManager，请添加其地址；如果是登录页，请提供用户和密码。</translation>
    </message>
    <message>
        <source>The server answers with status %1.</source>
        <translation>服务器返回状态 %1。</translation>
    </message>
    <message>
        <source>The server does not have this (status 404). Check the port, and a gateway&apos;s base path.</source>
        <translation>服务器上没有此内容（状态 404）。请检查端口和网关的基础路径。</translation>
    </message>
    <message>
        <source>You may not read this (status 403). Ask an administrator, or connect as another user.</source>
        <translation>您无权读取此内容（状态 403）。请联系管理员，或换一个用户连接。</translation>
    </message>
    <message>
        <source>The server answers with status %1: %2</source>
        <translation>服务器返回状态 %1：%2</translation>
    </message>
    <message>
        <source>This is not among the paths that may be asked for.</source>
        <translation>此路径不在允许请求的范围内。</translation>
    </message>
    <message>
        <source>This address has no route to %1.</source>
        <translation>通过此地址无法访问 %1。</translation>
    </message>
    <message>
        <source>Stopped before the answer came.</source>
        <translation>在收到响应之前已停止。</translation>
    </message>
    <message>
        <source>Your Kerberos ticket has expired: run kinit.</source>
        <translation>您的 Kerberos 票据已过期：请运行 kinit。</translation>
    </message>
    <message>
        <source>The server wants Kerberos, and you have no ticket: run kinit.</source>
        <translation>服务器要求 Kerberos 认证，而您没有票据：请运行 kinit。</translation>
    </message>
    <message>
        <source>Kerberos gives no ticket for HTTP/%1 (%2). Use the server&apos;s own name, not an alias or an IP address, and check krb5.conf.</source>
        <translation>Kerberos 未给 HTTP/%1 签发票据（%2）。请使用服务器的真实主机名而非别名或 IP 地址，并检查 krb5.conf。</translation>
    </message>
    <message>
        <source>The password of “%1” was refused. Connect again with the right one.</source>
        <translation>“%1”的密码被拒绝。请用正确的密码重新连接。</translation>
    </message>
    <message>
        <source>The server wants a user and a password. Give them in the dialog, or with --user and YARNSCOPE_PASSWORD.</source>
        <translation>服务器要求用户和密码。请在对话框中输入，或使用 --user 和 YARNSCOPE_PASSWORD。</translation>
    </message>
    <message>
        <source>The server does not accept the user “%1”.</source>
        <translation>服务器不接受用户“%1”。</translation>
    </message>
    <message>
        <source>The server wants a user&apos;s name. Give one in the dialog, or with --user.</source>
        <translation>服务器要求用户名。请在对话框中输入，或使用 --user。</translation>
    </message>
    <message>
        <source>The server refused the Kerberos ticket for HTTP/%1. Use its own name, not an alias or an IP address, and check that the clocks agree.</source>
        <translation>服务器拒绝了 HTTP/%1 的 Kerberos 票据。请使用其真实主机名而非别名或 IP 地址，并检查时钟是否一致。</translation>
    </message>
    <message>
        <source>The reply is larger than the limit of %1 MiB.</source>
        <translation>响应超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>TLS failed: %1. If the port serves plain HTTP, use http://.</source>
        <translation>TLS 失败：%1。如果该端口提供的是普通 HTTP，请使用 http://。</translation>
    </message>
    <message>
        <source>The certificate is for “%1”. Use that name in the address.</source>
        <translation>证书是签发给“%1”的。请在地址中使用该名称。</translation>
    </message>
    <message>
        <source>The certificate is not trusted: %1. Give the CA file of its issuer, “%2”.</source>
        <translation>证书不受信任：%1。请提供其颁发者“%2”的 CA 文件。</translation>
    </message>
    <message>
        <source>The proxy wants a login. Name the user in its address, and put the password in YARNSCOPE_PROXY_PASSWORD.</source>
        <translation>代理要求登录。请在代理地址中写明用户，并把密码放在 YARNSCOPE_PROXY_PASSWORD 中。</translation>
    </message>
    <message>
        <source>The proxy failed: %1. Check its address.</source>
        <translation>代理出错：%1。请检查其地址。</translation>
    </message>
    <message>
        <source>The reply broke off before its end: %1.</source>
        <translation>响应中途断开：%1。</translation>
    </message>
    <message>
        <source>The connection was refused. Check the port, and that the server is running.</source>
        <translation>连接被拒绝。请检查端口，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>The host is unknown. Check its name, or give a proxy.</source>
        <translation>未知的主机。请检查主机名，或指定代理。</translation>
    </message>
    <message>
        <source>The server closed the connection, or does not speak HTTP. If the port serves TLS, use https://.</source>
        <translation>服务器关闭了连接，或不使用 HTTP。如果该端口提供 TLS，请使用 https://。</translation>
    </message>
    <message>
        <source>The request failed: %1.</source>
        <translation>请求失败：%1。</translation>
    </message>
    <message>
        <source>The server sends the whole log when it is asked for a part.</source>
        <translation>只请求部分日志时，服务器却发送整个日志。</translation>
    </message>
    <message>
        <source>No file in /logs is named like a ResourceManager&apos;s log. Name it with --log.</source>
        <translation>/logs 中没有名称像 ResourceManager 日志的文件。请用 --log 指定。</translation>
    </message>
    <message>
        <source>The reply is a web page, not Hadoop&apos;s data. Check the address. If it is a gateway&apos;s login page, give a user and a password.</source>
        <translation>响应是网页，而不是 Hadoop 的数据。请检查地址。如果是网关的登录页，请提供用户和密码。</translation>
    </message>
    <message>
        <source>The reply is malformed or cut short. %1</source>
        <translation>响应格式错误或被截断。%1</translation>
    </message>
    <message>
        <source>It is not what was asked for.</source>
        <translation>它不是所请求的内容。</translation>
    </message>
    <message>
        <source>No ResourceManager is active: this one is a standby, and %1 cannot be reached.</source>
        <translation>没有活动的 ResourceManager：这一个是备用节点，而 %1 无法访问。</translation>
    </message>
    <message>
        <source>No ResourceManager is active: each is a standby. “yarn rmadmin -getAllServiceState” shows their states.</source>
        <translation>没有活动的 ResourceManager：全部处于备用状态。“yarn rmadmin -getAllServiceState”可显示其状态。</translation>
    </message>
    <message>
        <source>For the time before connecting, nodes, queues and settings are taken to have been as they are now, except where the log says otherwise.</source>
        <translation>对于连接之前的时间，除非日志另有说明，均假定节点、队列和配置与现在相同。</translation>
    </message>
    <message>
        <source>This machine did not poll.</source>
        <translation>本机当时未在轮询。</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>%1 is the active ResourceManager, of Hadoop %2.</source>
        <translation>%1 是活动的 ResourceManager，版本为 Hadoop %2。</translation>
    </message>
    <message>
        <source>%1 is a standby, of Hadoop %2.</source>
        <translation>%1 是备用节点，版本为 Hadoop %2。</translation>
    </message>
    <message>
        <source>Active one</source>
        <translation>活动 RM</translation>
    </message>
    <message>
        <source>The certificate is trusted.</source>
        <translation>证书受信任。</translation>
    </message>
    <message>
        <source>The server asks for no name.</source>
        <translation>服务器不要求用户名。</translation>
    </message>
    <message>
        <source>As “%1”, by simple authentication.</source>
        <translation>以“%1”身份，使用简单认证。</translation>
    </message>
    <message>
        <source>By Kerberos.</source>
        <translation>使用 Kerberos。</translation>
    </message>
    <message>
        <source>As “%1”, by Kerberos.</source>
        <translation>以“%1”身份，使用 Kerberos。</translation>
    </message>
    <message>
        <source>As “%1”, with a password.</source>
        <translation>以“%1”身份，使用密码。</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>They are listed, with one request for each application.</source>
        <translation>可以列出，每个应用需要一次请求。</translation>
    </message>
    <message>
        <source>JMX</source>
        <translation>JMX</translation>
    </message>
    <message>
        <source>It gives each queue&apos;s counts of allocations and locality.</source>
        <translation>提供各队列的分配和本地性计数。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>%1 tells of every container and kill. Its times are in %2.</source>
        <translation>%1 记录了每个容器和每次终止。其时区为 %2。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The scheduler&apos;s come from your capacity-scheduler.xml.</source>
        <translation>调度器的配置来自您的 capacity-scheduler.xml。</translation>
    </message>
    <message>
        <source>The server gives the scheduler&apos;s whole configuration.</source>
        <translation>服务器提供了调度器的完整配置。</translation>
    </message>
    <message>
        <source>HTTP does not tell the calculator, the locality delays or the mappings. What the log lacks too is assumed. Give the capacity-scheduler.xml to be exact.</source>
        <translation>HTTP 不提供资源计算器、本地性延迟和队列映射。日志中也没有的内容只能假定。如需精确，请提供 capacity-scheduler.xml。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Timeline</translation>
    </message>
    <message>
        <source>The server answers, so it helps in looking back.</source>
        <translation>服务器有响应，可用于回溯。</translation>
    </message>
    <message>
        <source>The Timeline server has no containers. Turn on yarn.rm.system-metrics-publisher.emit-container-events.</source>
        <translation>Timeline 服务器中没有容器。请开启 yarn.rm.system-metrics-publisher.emit-container-events。</translation>
    </message>
    <message>
        <source>Finished applications cannot be read. %1</source>
        <translation>无法读取已完成的应用。%1</translation>
    </message>
    <message>
        <source>Without the ResourceManager&apos;s log, polling misses containers that live between two polls, and each container&apos;s locality. Ends are known only to within a poll, and kills are worked out from counters. %1</source>
        <translation>没有 ResourceManager 的日志时，轮询会漏掉只存活于两次轮询之间的容器，也得不到各容器的本地性。结束时间只能精确到一次轮询，终止则由计数器推算。%1</translation>
    </message>
    <message>
        <source>Reading it is turned off.</source>
        <translation>已关闭日志读取。</translation>
    </message>
    <message>
        <source>The log&apos;s time zone cannot be worked out yet, so UTC is assumed. If that is wrong, give it with --timezone.</source>
        <translation>暂时无法确定日志的时区，因此假定为 UTC。如果不对，请用 --timezone 指定。</translation>
    </message>
    <message>
        <source>JMX cannot be read, so only the log can tell locality. %1</source>
        <translation>无法读取 JMX，因此只能从日志得知本地性。%1</translation>
    </message>
    <message>
        <source>The server lists no containers, as before Hadoop 2.9, so only the log can tell of them. %1</source>
        <translation>服务器不列出容器（Hadoop 2.9 之前即是如此），因此只能从日志得知容器。%1</translation>
    </message>
    <message>
        <source>/conf cannot be read, so preemption&apos;s settings are unknown. Give the yarn-site.xml. %1</source>
        <translation>无法读取 /conf，因此抢占配置未知。请提供 yarn-site.xml。%1</translation>
    </message>
    <message>
        <source>The Timeline server cannot be read, so the past comes from the log and from finished applications. %1</source>
        <translation>无法读取 Timeline 服务器，因此历史数据来自日志和已完成的应用。%1</translation>
    </message>
    <message>
        <source>This cluster uses the %1 Scheduler. It is charted, but explanations and predictions are off, since the engine follows the Capacity Scheduler.</source>
        <translation>此集群使用 %1 Scheduler。图表照常显示，但解释和预测已关闭，因为引擎遵循的是 Capacity Scheduler。</translation>
    </message>
    <message>
        <source>The cluster does not tell its version, so the rules of Hadoop %1 are used. --hadoop chooses others.</source>
        <translation>集群未提供版本，因此采用 Hadoop %1 的规则。可用 --hadoop 另选。</translation>
    </message>
    <message>
        <source>This recording exists, and cannot be renamed.</source>
        <translation>此记录文件已存在，且无法重命名。</translation>
    </message>
    <message>
        <source>The recording that was here is now %1.</source>
        <translation>原有的记录文件现已改名为 %1。</translation>
    </message>
    <message>
        <source>Another yarnscope is recording to this file.</source>
        <translation>另一个 yarnscope 正在向此文件写入记录。</translation>
    </message>
    <message>
        <source>It must be at least 1s.</source>
        <translation>取值至少为 1s。</translation>
    </message>
    <message>
        <source>This ResourceManager is a standby, or is still starting. If it is one of a pair, add the other&apos;s address.</source>
        <translation>此 ResourceManager 处于备用状态或仍在启动。如果是主备部署，请添加另一个的地址。</translation>
    </message>
    <message>
        <source>No answer came for %L1 s. The server may be overloaded, or a firewall may be in the way.</source>
        <translation>%L1 秒内没有响应。服务器可能过载，也可能被防火墙阻挡。</translation>
    </message>
    <message>
        <source>The reply had not ended after %L1 s.</source>
        <translation>响应在 %L1 秒后仍未结束。</translation>
    </message>
    <message>
        <source>The Capacity Scheduler. Queues: %L1. Nodes: %L2.</source>
        <translation>Capacity Scheduler。队列：%L1。节点：%L2。</translation>
    </message>
    <message>
        <source>You may see all. Live now: %L1.</source>
        <translation>您可以看到全部。当前活动：%L1。</translation>
    </message>
    <message>
        <source>Only the latest %L1 entities of the Timeline server were read.</source>
        <translation>只读取了 Timeline 服务器最新的 %L1 个实体。</translation>
    </message>
    <message>
        <source>You may see %L1 of %L2 applications. To see all, connect as a user in yarn.admin.acl.</source>
        <translation>您只能看到 %L2 个应用中的 %L1 个。要查看全部，请以 yarn.admin.acl 中的用户连接。</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Give a scenario, a recording, a cluster&apos;s files or its URL, or try --example reclaim.</source>
        <translation>请提供场景、记录文件、集群的文件或其 URL，或试试 --example reclaim。</translation>
    </message>
    <message>
        <source>What simulate or import takes, one recording, or a cluster&apos;s URL.</source>
        <translation>simulate 或 import 接受的输入、一个记录文件，或集群的 URL。</translation>
    </message>
    <message>
        <source>Print every figure as JSON.</source>
        <translation>以 JSON 输出所有指标。</translation>
    </message>
    <message>
        <source>Exit with 1 if a variant misses one of the scenario&apos;s expectations.</source>
        <translation>若某个变体未达到场景的预期，则以 1 退出。</translation>
    </message>
    <message>
        <source>Write the changed settings as XML.</source>
        <translation>将更改的配置写为 XML。</translation>
    </message>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation>使用内置场景，例如 reclaim。</translation>
    </message>
    <message>
        <source>Give the baseline these nodes, such as 100x64GiB,16.</source>
        <translation>为基线指定这些节点，例如 100x64GiB,16。</translation>
    </message>
    <message>
        <source>Set a Hadoop property in the baseline too.</source>
        <translation>同时在基线中设置一个 Hadoop 属性。</translation>
    </message>
    <message>
        <source>Stop a simulation at this time, such as 90s or 2h.</source>
        <translation>在此时间停止模拟，例如 90s 或 2h。</translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 or 3.5.0.</source>
        <translation>遵循 Hadoop 3.3.6、3.4.1 或 3.5.0。</translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation>日志的时区（无法自动确定时使用）。</translation>
    </message>
    <message>
        <source>Forking: %1</source>
        <translation>正在分叉：%1</translation>
    </message>
    <message>
        <source>Comparing: %1</source>
        <translation>正在比较：%1</translation>
    </message>
</context>
<context>
    <name>CompareOutput</name>
    <message>
        <source>Forked at %1.</source>
        <translation>在 %1 分叉。</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>所有队列</translation>
    </message>
    <message>
        <source>Those that change most are listed. --json has all: queues %1, applications %2.</source>
        <translation>仅列出变化最大的。--json 包含全部：队列 %1 个，应用 %2 个。</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>Configuration</name>
    <message>
        <source>The file nests deeper than the limit of %1 levels, or repeats its parts too often.</source>
        <translation>文件嵌套超过 %1 层的上限，或重复引用的次数过多。</translation>
    </message>
    <message>
        <source>Only the first of the %1 clusters, &quot;%2&quot;, is read.</source>
        <translation>只读取 %1 个集群中的第一个“%2”。</translation>
    </message>
    <message>
        <source>%1 is not given as plain text, so it is ignored.</source>
        <translation>%1 不是纯文本，已忽略。</translation>
    </message>
    <message>
        <source>The JSON is not well-formed: %1.</source>
        <translation>JSON 格式不正确：%1。</translation>
    </message>
    <message>
        <source>The YAML is not well-formed: %1.</source>
        <translation>YAML 格式不正确：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>A configuration may be at most %1 MiB long.</source>
        <translation>配置文件最大为 %1 MiB。</translation>
    </message>
    <message>
        <source>This is an unrendered template. Give the file that is made from it.</source>
        <translation>这是未渲染的模板。请提供由它生成的文件。</translation>
    </message>
    <message>
        <source>%1 is final in %2, line %3, so it stays &quot;%4&quot;, not &quot;%5&quot;.</source>
        <translation>%1 在 %2 第 %3 行被标为 final，因此保持“%4”而非“%5”。</translation>
    </message>
    <message>
        <source>%1 is set twice: &quot;%5&quot; replaces &quot;%4&quot; from %2, line %3.</source>
        <translation>%1 设置了两次：“%5”取代了 %2 第 %3 行的“%4”。</translation>
    </message>
    <message>
        <source>These are settings of MapReduce 1&apos;s scheduler (mapred.capacity-scheduler.*), not of YARN&apos;s.</source>
        <translation>这些是 MapReduce 1 调度器的配置（mapred.capacity-scheduler.*），不是 YARN 的。</translation>
    </message>
    <message>
        <source>The file holds no YARN settings.</source>
        <translation>文件中没有 YARN 配置。</translation>
    </message>
    <message>
        <source>A Hadoop configuration starts with &lt;configuration&gt;, not &lt;%1&gt;.</source>
        <translation>Hadoop 配置应以 &lt;configuration&gt; 开头，而不是 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>These are Spark pools, not YARN queues.</source>
        <translation>这些是 Spark 的调度池，不是 YARN 队列。</translation>
    </message>
    <message>
        <source>These are Fair Scheduler allocations, and only the Capacity Scheduler is modelled. &quot;yarn fs2cs&quot; converts them.</source>
        <translation>这是 Fair Scheduler 的分配文件，而这里只对 Capacity Scheduler 建模。可用“yarn fs2cs”转换。</translation>
    </message>
    <message>
        <source>This property has no name, so it is ignored.</source>
        <translation>此属性没有名称，已忽略。</translation>
    </message>
    <message>
        <source>%1 cannot be read, so the include&apos;s fallback is used.</source>
        <translation>无法读取 %1，因此使用 include 的 fallback。</translation>
    </message>
    <message>
        <source>The included file %1 is missing or cannot be read.</source>
        <translation>被包含的文件 %1 不存在或无法读取。</translation>
    </message>
    <message>
        <source>An include must name a local file, not &quot;%1&quot;.</source>
        <translation>include 必须指向本地文件，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 包含了自身。</translation>
    </message>
    <message>
        <source>Includes nest deeper than the limit of %1.</source>
        <translation>include 嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 includes.</source>
        <translation>include 数量超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Includes and entities expand to more than the limit of %1 MiB.</source>
        <translation>include 和实体展开后超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Elements nest deeper than the limit of %1.</source>
        <translation>元素嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The external entity &quot;%1&quot; is not read. Use XInclude instead.</source>
        <translation>不会读取外部实体“%1”。请改用 XInclude。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: &lt;%1&gt; from line %2 is not closed.</source>
        <translation>XML 格式不正确：第 %2 行的 &lt;%1&gt; 未闭合。</translation>
    </message>
    <message>
        <source>The XML is not well-formed: %1</source>
        <translation>XML 格式不正确：%1</translation>
    </message>
    <message>
        <source>This line is not of the form key=value.</source>
        <translation>此行不是 key=value 格式。</translation>
    </message>
    <message>
        <source>%1 needs more than %2 substitutions of ${...}, or its variables refer to each other.</source>
        <translation>%1 需要超过 %2 次 ${...} 替换，或其变量相互引用。</translation>
    </message>
    <message>
        <source>The variables expand to more than the limit of %1 MiB.</source>
        <translation>变量展开后超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 takes the fallback of ${%2}, since the ResourceManager&apos;s environment is not known.</source>
        <translation>ResourceManager 的环境变量未知，因此 %1 采用 ${%2} 的后备值。</translation>
    </message>
    <message>
        <source>%1 refers to ${%2}, which none of the files defines.</source>
        <translation>%1 引用了 ${%2}，但没有任何文件定义它。</translation>
    </message>
    <message>
        <source>Remove the Markdown fences (```) around the text.</source>
        <translation>请删除文本两端的 Markdown 代码围栏（```）。</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one.</source>
        <translation>JSON 不支持注释。请删除此注释。</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, not with tabs.</source>
        <translation>YAML 使用空格缩进，不能用制表符。</translation>
    </message>
    <message>
        <source>%1 holds a no-break space, which Hadoop does not take for a space.</source>
        <translation>%1 含有不换行空格，Hadoop 不会把它当作空格。</translation>
    </message>
    <message>
        <source>The value of %1 is in quotes, which Hadoop takes as part of it.</source>
        <translation>%1 的值带有引号，Hadoop 会把引号当作值的一部分。</translation>
    </message>
</context>
<context>
    <name>ConnectCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation>各 ResourceManager 的地址，或已保存集群的名称。</translation>
    </message>
    <message>
        <source>Save the cluster under this name, without any password.</source>
        <translation>以此名称保存集群，不含密码。</translation>
    </message>
    <message>
        <source>Print the steps as JSON.</source>
        <translation>以 JSON 输出各步骤。</translation>
    </message>
    <message>
        <source>Only print the saved clusters.</source>
        <translation>仅列出已保存的集群。</translation>
    </message>
    <message>
        <source>Only remove this saved cluster.</source>
        <translation>仅删除这个已保存的集群。</translation>
    </message>
    <message>
        <source>--list and --forget each stand alone.</source>
        <translation>--list 和 --forget 都只能单独使用。</translation>
    </message>
    <message>
        <source>Saved as “%1” in %2.</source>
        <translation>已在 %2 中保存为“%1”。</translation>
    </message>
</context>
<context>
    <name>ConnectionOptions</name>
    <message>
        <source>Also fill in this much of a cluster&apos;s past, such as 6h.</source>
        <translation>同时补入集群这么长时间的历史，例如 6h。</translation>
    </message>
    <message>
        <source>The cluster&apos;s capacity-scheduler.xml or yarn-site.xml, for what HTTP does not tell.</source>
        <translation>集群的 capacity-scheduler.xml 或 yarn-site.xml，用于补充 HTTP 不提供的内容。</translation>
    </message>
    <message>
        <source>For simple authentication, or for a gateway with the password in YARNSCOPE_PASSWORD.</source>
        <translation>用于简单认证，或用于网关（密码放在 YARNSCOPE_PASSWORD 中）。</translation>
    </message>
    <message>
        <source>An http:// or socks5:// proxy, or &quot;system&quot;.</source>
        <translation>http:// 或 socks5:// 代理，或“system”。</translation>
    </message>
    <message>
        <source>The Timeline server, for looking back.</source>
        <translation>用于回溯的 Timeline 服务器。</translation>
    </message>
    <message>
        <source>Where /jmx is, if a gateway serves it apart.</source>
        <translation>/jmx 的地址（网关单独提供时使用）。</translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s file in /logs if it is not found, or &quot;off&quot;.</source>
        <translation>ResourceManager 在 /logs 中的文件（未能自动找到时使用），或“off”。</translation>
    </message>
    <message>
        <source>The zone of the log&apos;s times, if it cannot be worked out.</source>
        <translation>日志的时区（无法自动确定时使用）。</translation>
    </message>
    <message>
        <source>The time between polls; 2s by default.</source>
        <translation>轮询间隔；默认为 2s。</translation>
    </message>
    <message>
        <source>At most this many requests a second on average; 20 by default.</source>
        <translation>平均每秒最多发出的请求数；默认为 20。</translation>
    </message>
    <message>
        <source>Give a reply up after this long, or after half of it in silence; 30s by default.</source>
        <translation>超过此时长即放弃响应，毫无数据时减半；默认为 30s。</translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, not those of the cluster&apos;s own.</source>
        <translation>遵循此版本的规则，而不是集群自身版本的规则。</translation>
    </message>
    <message>
        <source>This is for a cluster, not for a recording.</source>
        <translation>此项适用于集群，不适用于记录文件。</translation>
    </message>
    <message>
        <source>Trust these certificates, in place of the system&apos;s.</source>
        <translation>信任这些证书，而不是系统证书。</translation>
    </message>
</context>
<context>
    <name>ContainerEnd</name>
    <message>
        <source>There is no container “%1”. Its application has none.</source>
        <translation>没有容器“%1”。其应用没有任何容器。</translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has none.</source>
        <translation>没有容器“%1”。记录中没有任何容器。</translation>
    </message>
    <message>
        <source>There is no container “%1”. Its application has %2, from %3 to %4.</source>
        <translation>没有容器“%1”。其应用有 %2 个，从 %3 到 %4。</translation>
    </message>
    <message>
        <source>There is no container “%1”. The recording has %2, from %3 to %4.</source>
        <translation>没有容器“%1”。记录中有 %2 个，从 %3 到 %4。</translation>
    </message>
</context>
<context>
    <name>Deed</name>
    <message>
        <source>warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>left waiting</source>
        <translation>继续等待</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>made killable</source>
        <translation>标为可终止</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>幸免</translation>
    </message>
</context>
<context>
    <name>EndLines</name>
    <message>
        <source>Why it ended</source>
        <translation>结束原因</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前情况</translation>
    </message>
    <message>
        <source>Why this one (reconstructed)</source>
        <translation>为何选中它（重建）</translation>
    </message>
    <message>
        <source>Why this one</source>
        <translation>为何选中它</translation>
    </message>
    <message>
        <source>What followed</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>Go to round %1  [</source>
        <translation>转到第 %1 轮  [</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>接替者</translation>
    </message>
</context>
<context>
    <name>EndText</name>
    <message>
        <source>The cluster did not state this cause; it was worked out from what it did state.</source>
        <translation>集群并未给出此原因；它是根据集群给出的其他信息推算的。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 报告：%1</translation>
    </message>
    <message>
        <source>It is still a reservation on %1.</source>
        <translation>它仍是 %1 上的预留。</translation>
    </message>
    <message>
        <source>It has not ended.</source>
        <translation>它尚未结束。</translation>
    </message>
    <message>
        <source>It was a reservation on %1, and was dropped unfulfilled at %2.</source>
        <translation>它是 %1 上的预留，于 %2 未获满足即被放弃。</translation>
    </message>
    <message>
        <source>Preemption killed it at %1.</source>
        <translation>它于 %1 被抢占终止。</translation>
    </message>
    <message>
        <source>It was gone at %1, and the recording does not say why.</source>
        <translation>它在 %1 已不存在，记录中没有说明原因。</translation>
    </message>
    <message>
        <source>Its master gave it back at %1.</source>
        <translation>其 AM 于 %1 将它归还。</translation>
    </message>
    <message>
        <source>It ended at %1, when %2 was lost.</source>
        <translation>它于 %1 因 %2 丢失而结束。</translation>
    </message>
    <message>
        <source>It was lost at %1, when the ResourceManager restarted.</source>
        <translation>它于 %1 因 ResourceManager 重启而丢失。</translation>
    </message>
    <message>
        <source>Its process exited at %1, with a status that the recording does not have.</source>
        <translation>其进程于 %1 退出，记录中没有退出状态。</translation>
    </message>
    <message>
        <source>It finished its work at %1.</source>
        <translation>它于 %1 完成工作。</translation>
    </message>
    <message>
        <source>It failed at %1 with exit status %2.</source>
        <translation>它于 %1 失败，退出状态为 %2。</translation>
    </message>
    <message>
        <source>It ended at %1, because its application&apos;s attempt failed.</source>
        <translation>它于 %1 结束，因为其应用的尝试失败了。</translation>
    </message>
    <message>
        <source>It ended at %1, because its application was killed.</source>
        <translation>它于 %1 结束，因为其应用被终止了。</translation>
    </message>
    <message>
        <source>It ended at %1, together with its application&apos;s attempt.</source>
        <translation>它于 %1 随其应用的尝试一同结束。</translation>
    </message>
    <message>
        <source>Our engine, run on round %1 as far as it is known, does not choose this container.</source>
        <translation>我们的引擎按已知信息重算第 %1 轮时，没有选中此容器。</translation>
    </message>
    <message>
        <source>Round %1 chose it at %2, as number %3 of %4 from %5 (selector “%6”).</source>
        <translation>第 %1 轮于 %2 选中了它，是从 %5 选出的 %4 个中的第 %3 个（选择器“%6”）。</translation>
    </message>
    <message>
        <source>No other queue was due more than it held; its own was just over its ideal share.</source>
        <translation>没有其他队列的应得量高于其占用量；只是它所在的队列超出了理想份额。</translation>
    </message>
    <message>
        <source>%1 needed the space: it was %2 below its ideal share.</source>
        <translation>%1 需要这些空间：它比理想份额少 %2。</translation>
    </message>
    <message>
        <source>%1 in %2 needed the space: it had reserved %3 on that node.</source>
        <translation>%2 中的 %1 需要这些空间：它在该节点上预留了 %3。</translation>
    </message>
    <message>
        <source>%1 in the same queue needed the space: it was %2 below its ideal.</source>
        <translation>同一队列中的 %1 需要这些空间：它比理想值少 %2。</translation>
    </message>
    <message>
        <source>%1 needed the space for %2: the queue was %3 below its ideal share.</source>
        <translation>%1 需要为 %2 腾出空间：该队列比理想份额少 %3。</translation>
    </message>
    <message>
        <source>It was killed in round %1. No warning is recorded; Hadoop logs warnings only at DEBUG.</source>
        <translation>它在第 %1 轮被终止。没有警告记录；Hadoop 只在 DEBUG 级别记录警告。</translation>
    </message>
    <message numerus="yes">
        <source>It had been warned and spared %Ln time(s) before, first in round %1.</source>
        <translation>
            <numerusform>它此前曾 %Ln 次被警告后幸免，第一次在第 %1 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was warned in round %1, at %2.</source>
        <translation>它于 %2 在第 %1 轮被警告。</translation>
    </message>
    <message>
        <source>The recording does not say when it started, so the work lost is unknown.</source>
        <translation>记录中没有它的启动时间，因此损失的工作量未知。</translation>
    </message>
    <message>
        <source>The work lost is %1 in a container of unknown size.</source>
        <translation>损失的工作量为一个大小未知的容器运行 %1。</translation>
    </message>
    <message>
        <source>The work lost is %1 on %2.</source>
        <translation>损失的工作量为以 %2 运行 %1。</translation>
    </message>
    <message>
        <source>It was the master, so its application&apos;s attempt ended with it.</source>
        <translation>它是 AM，因此其应用的尝试也随之结束。</translation>
    </message>
</context>
<context>
    <name>ExitStatus</name>
    <message>
        <source>The process finished without an error.</source>
        <translation>进程正常结束。</translation>
    </message>
    <message>
        <source>The ResourceManager gave the container up.</source>
        <translation>ResourceManager 放弃了该容器。</translation>
    </message>
    <message>
        <source>Too many disks of its node had failed.</source>
        <translation>其节点上故障的磁盘过多。</translation>
    </message>
    <message>
        <source>The scheduler killed it to give its room to other work.</source>
        <translation>调度器终止了它，以便把空间让给其他作业。</translation>
    </message>
    <message>
        <source>Its node killed it for using too much virtual memory.</source>
        <translation>它使用的虚拟内存过多，被节点终止。</translation>
    </message>
    <message>
        <source>Its node killed it for using more memory than it was given.</source>
        <translation>它使用的内存超过分配量，被节点终止。</translation>
    </message>
    <message>
        <source>Its master asked the node to stop it.</source>
        <translation>其 AM 要求节点停止它。</translation>
    </message>
    <message>
        <source>The ResourceManager ordered the node to stop it.</source>
        <translation>ResourceManager 命令节点停止它。</translation>
    </message>
    <message>
        <source>It was still running when its application ended.</source>
        <translation>其应用结束时它仍在运行。</translation>
    </message>
    <message>
        <source>Its node killed it to make room for a guaranteed container.</source>
        <translation>节点终止了它，以便为保障型容器腾出空间。</translation>
    </message>
    <message>
        <source>Its node killed it for writing too many logs.</source>
        <translation>它写的日志过多，被节点终止。</translation>
    </message>
    <message>
        <source>No exit status is known.</source>
        <translation>退出状态未知。</translation>
    </message>
    <message>
        <source>The process aborted, as a crashing JVM does.</source>
        <translation>进程异常中止，JVM 崩溃时即是如此。</translation>
    </message>
    <message>
        <source>The process was killed, often because its host ran out of memory.</source>
        <translation>进程被强行终止，常见原因是主机内存耗尽。</translation>
    </message>
    <message>
        <source>The process crashed with a segmentation fault.</source>
        <translation>进程因段错误而崩溃。</translation>
    </message>
    <message>
        <source>The process was asked to stop, and did.</source>
        <translation>进程收到停止请求后退出。</translation>
    </message>
    <message>
        <source>The process failed with a status of its own.</source>
        <translation>进程以自定义的状态失败退出。</translation>
    </message>
    <message>
        <source>Its master gave it back.</source>
        <translation>其 AM 将它归还。</translation>
    </message>
    <message>
        <source>Its node was lost.</source>
        <translation>其节点丢失了。</translation>
    </message>
    <message>
        <source>The attempt that it belonged to ended.</source>
        <translation>它所属的尝试结束了。</translation>
    </message>
    <message>
        <source>The ResourceManager restarted before the master had fetched it.</source>
        <translation>AM 领取它之前，ResourceManager 重启了。</translation>
    </message>
</context>
<context>
    <name>Expectations</name>
    <message>
        <source>met</source>
        <translation>达到</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>No input has expectations. List them under “expect” in a scenario.</source>
        <translation>输入中没有预期。请在场景的“expect”下列出。</translation>
    </message>
    <message>
        <source>Memory held</source>
        <translation>占用内存</translation>
    </message>
    <message>
        <source>Vcores held</source>
        <translation>占用 vcore</translation>
    </message>
    <message>
        <source>Containers held</source>
        <translation>占用容器</translation>
    </message>
    <message>
        <source>Applications running</source>
        <translation>运行中的应用</translation>
    </message>
    <message>
        <source>Applications waiting</source>
        <translation>等待中的应用</translation>
    </message>
    <message>
        <source>Reason to wait</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>保障量</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大容量</translation>
    </message>
    <message>
        <source>User limit</source>
        <translation>用户上限</translation>
    </message>
    <message>
        <source>Master limit</source>
        <translation>AM 上限</translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation>已分配容器</translation>
    </message>
    <message>
        <source>Reservations made</source>
        <translation>预留次数</translation>
    </message>
    <message>
        <source>Containers warned</source>
        <translation>被警告容器</translation>
    </message>
    <message>
        <source>Containers killed</source>
        <translation>被终止容器</translation>
    </message>
    <message>
        <source>Node-local tasks</source>
        <translation>节点本地任务</translation>
    </message>
    <message>
        <source>Rack-local tasks</source>
        <translation>机架本地任务</translation>
    </message>
    <message>
        <source>Off-switch tasks</source>
        <translation>跨机架任务</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Applications finished</source>
        <translation>已完成应用</translation>
    </message>
    <message>
        <source>Applications failed</source>
        <translation>失败应用</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>启动耗时</translation>
    </message>
    <message>
        <source>Time to finish</source>
        <translation>完成耗时</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>nothing of that name</source>
        <translation>没有此名称的对象</translation>
    </message>
    <message>
        <source>no wait</source>
        <translation>无等待</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 at %2: expected %3, found %4.</source>
        <translation>%1（%2 时）：预期 %3，实际 %4。</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translation>%1：预期 %2，实际 %3。</translation>
    </message>
    <message>
        <source>Expectations met: %1 of %2.</source>
        <translation>达到的预期：%1/%2。</translation>
    </message>
    <message>
        <source>Leave the settings as they are.</source>
        <translation>请勿更改配置。</translation>
    </message>
    <message>
        <source>Leave the nodes as they are.</source>
        <translation>请勿更改节点。</translation>
    </message>
    <message>
        <source>Submit and kill no application.</source>
        <translation>请勿提交或终止应用。</translation>
    </message>
    <message>
        <source>Do not restart the ResourceManager.</source>
        <translation>请勿重启 ResourceManager。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no table &quot;%1&quot;. The tables are: %2.</source>
        <translation>没有表“%1”。可用的表有：%2。</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; always covers the whole recording.</source>
        <translation>表“%1”总是涵盖整个记录。</translation>
    </message>
    <message>
        <source>The interval must be at least a millisecond.</source>
        <translation>间隔至少为一毫秒。</translation>
    </message>
    <message>
        <source>Lines that were not understood: %L1.</source>
        <translation>无法识别的行：%L1。</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>--table is required. The tables are: %1.</source>
        <translation>必须指定 --table。可用的表有：%1。</translation>
    </message>
    <message>
        <source>--format must be csv or json, not &quot;%1&quot;.</source>
        <translation>--format 必须是 csv 或 json，而不是“%1”。</translation>
    </message>
    <message>
        <source>A recording.</source>
        <translation>一个记录文件。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>The default is csv, or json for an output named so.</source>
        <translation>默认为 csv；输出文件以 json 命名时为 json。</translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this interval.</source>
        <translation>按此间隔显示 queue-metrics 或 nodes。</translation>
    </message>
    <message>
        <source>Export one thing at a time: a table, a range or anonymised copy, or a scenario.</source>
        <translation>一次只能导出一种内容：表、时间段或匿名副本，或者场景。</translation>
    </message>
    <message>
        <source>--output is required for a recording or a scenario.</source>
        <translation>导出记录或场景时必须指定 --output。</translation>
    </message>
    <message>
        <source>Write a recording that starts here.</source>
        <translation>写出从此处开始的记录。</translation>
    </message>
    <message>
        <source>Write a recording that ends here.</source>
        <translation>写出到此处结束的记录。</translation>
    </message>
    <message>
        <source>Write a recording with all names replaced.</source>
        <translation>写出替换了所有名称的记录。</translation>
    </message>
    <message>
        <source>Write the moment of --at as a scenario.</source>
        <translation>将 --at 指定的时刻写为场景。</translation>
    </message>
    <message>
        <source>Show queue-metrics or nodes at this offset or date, not at the end.</source>
        <translation>显示此偏移量或日期时的 queue-metrics 或 nodes，而不是结束时的。</translation>
    </message>
    <message>
        <source>Write to this file. Without it, a table goes to standard output.</source>
        <translation>写入此文件。未指定时，表格输出到标准输出。</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln application(s) cannot start.</source>
        <translation>
            <numerusform>%Ln 个应用无法启动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) of %1 cannot be used.</source>
        <translation>
            <numerusform>%1 个节点中有 %Ln 个不可用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Preemption returns the space to its victim: %1 lost %Ln container(s) in %2, and got the place of %3 back.</source>
        <translation>
            <numerusform>抢占把空间又还给了被抢占者：%1 在 %2内失去 %Ln 个容器，又拿回了其中 %3 个的位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the max-parallel-apps of %1.</source>
        <translation>
            <numerusform>%Ln 个应用因 %1 的 max-parallel-apps 而等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the master limit of %1.</source>
        <translation>
            <numerusform>%Ln 个应用因 %1 的 AM 上限而等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user&apos;s master limit in %2.</source>
        <translation>
            <numerusform>%1 的 %Ln 个应用因 %2 中的用户 AM 上限而等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) of %1 wait(s) on the user limit in %2.</source>
        <translation>
            <numerusform>%1 的 %Ln 个应用因 %2 中的用户上限而等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) wait(s) on the maximum of %1.</source>
        <translation>
            <numerusform>%Ln 个应用因 %1 的最大容量而等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 wait(s) on a master limit that has risen since.</source>
        <translation>
            <numerusform>%1 中的 %Ln 个应用仍因 AM 上限而等待，但该上限已经提高。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) in %1 ask(s) for a partition that cannot serve the queue.</source>
        <translation>
            <numerusform>%1 中的 %Ln 个应用请求的分区无法为该队列提供资源。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) ask(s) for containers that no node can ever hold.</source>
        <translation>
            <numerusform>%Ln 个应用请求的容器任何节点都容纳不下。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation>集群没有可用节点。</translation>
    </message>
    <message>
        <source>%1 asks for %2 containers, %3 in all.</source>
        <translation>%1 请求 %2 个容器，共 %3。</translation>
    </message>
    <message>
        <source>That is %1 times the cluster.</source>
        <translation>这是集群的 %1 倍。</translation>
    </message>
    <message>
        <source>%1 has been below its guarantee for %2.</source>
        <translation>%1 低于其保障量已有 %2。</translation>
    </message>
    <message>
        <source>%1 has been below its guarantee in the partition “%2” for %3.</source>
        <translation>%1 在分区“%2”中低于其保障量已有 %3。</translation>
    </message>
    <message>
        <source>It holds %1 of %2, and asks for %3 more.</source>
        <translation>它占用 %2 中的 %1，还请求 %3。</translation>
    </message>
    <message>
        <source>The oldest has waited %1.</source>
        <translation>最早的已等待 %1。</translation>
    </message>
    <message>
        <source>%1 has waited %2.</source>
        <translation>%1 已等待 %2。</translation>
    </message>
    <message>
        <source>%1 reports: %2</source>
        <translation>%1 报告：%2</translation>
    </message>
    <message>
        <source>%1 is unhealthy.</source>
        <translation>%1 不健康。</translation>
    </message>
    <message>
        <source>%1 was lost at %2.</source>
        <translation>%1 于 %2 丢失。</translation>
    </message>
</context>
<context>
    <name>FitMarks</name>
    <message>
        <source>%1 can never fit</source>
        <translation>%1 永远放不下</translation>
    </message>
    <message>
        <source>%1 fits on %2 of %3</source>
        <translation>%1 可放入 %2/%3 个节点</translation>
    </message>
    <message>
        <source>The waiting container may not use this node.</source>
        <translation>等待中的容器不能使用此节点。</translation>
    </message>
    <message>
        <source>The waiting container can never fit here.</source>
        <translation>等待中的容器在这里永远放不下。</translation>
    </message>
    <message>
        <source>The waiting container does not fit here now.</source>
        <translation>等待中的容器目前在这里放不下。</translation>
    </message>
    <message>
        <source>The waiting container would fit, but the node is reserved.</source>
        <translation>等待中的容器放得下，但此节点已被预留。</translation>
    </message>
    <message>
        <source>The waiting container would fit here.</source>
        <translation>等待中的容器在这里放得下。</translation>
    </message>
</context>
<context>
    <name>FixWords</name>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1.</source>
        <translation>
            <numerusform>添加 %Ln 个 %1 的节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln node(s) of %1 to the partition “%2”.</source>
        <translation>
            <numerusform>向分区“%2”添加 %Ln 个 %1 的节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3.</source>
        <translation>将 %1 从 %2 改为 %3。</translation>
    </message>
    <message>
        <source>Run yarn rmadmin -refreshQueues, with no change.</source>
        <translation>不做任何更改，运行 yarn rmadmin -refreshQueues。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>values and a queue</comment>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Tried on a copy: it gets a container after %1.</source>
        <translation>已在副本上试验：它在 %1后获得容器。</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it stops asking before it gets a container.</source>
        <translation>已在副本上试验：此障碍消除了，但它在获得容器之前就不再请求。</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it still waits.</source>
        <translation>已在副本上试验：此障碍消除了，但它仍在等待。</translation>
    </message>
    <message>
        <source>With no change, it gets a container after %1.</source>
        <translation>若不做更改，它在 %1后获得容器。</translation>
    </message>
    <message>
        <source>With no change, it gets none in the next %1.</source>
        <translation>若不做更改，它在接下来的 %1内得不到容器。</translation>
    </message>
    <message>
        <source>The coming preemption round chooses %1 to make room for %2.</source>
        <translation>下一轮抢占将选中 %1，为 %2 腾出空间。</translation>
    </message>
    <message>
        <source>Preemption takes nothing for %1 now.</source>
        <translation>抢占目前不会为 %1 回收任何资源。</translation>
    </message>
    <message>
        <source>This needs a restart of the ResourceManager. Tried on a copy: it gets a container %1 after the restart.</source>
        <translation>这需要重启 ResourceManager。已在副本上试验：它在重启 %1后获得容器。</translation>
    </message>
    <message>
        <source>Tried on a copy: that lifts this, but it gets a container no sooner than with no change.</source>
        <translation>已在副本上试验：此障碍消除了，但它获得容器的时间并不比不做更改时早。</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>The coming round would take nothing.</source>
        <translation>下一轮不会回收任何资源。</translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, in %2.</source>
        <translation>
            <numerusform>下一轮将选中 %2 中的 %Ln 个容器，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coming round would choose %Ln container(s), %1, most of it in %2.</source>
        <translation>
            <numerusform>下一轮将选中 %Ln 个容器，共 %1，大部分在 %2 中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The engine reproduces %1 of %Ln kill(s).</source>
        <translation>
            <numerusform>引擎复现了 %Ln 次终止中的 %1 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had marked %1 of %2 as at risk beforehand, among %Ln marked container(s).</source>
        <translation>
            <numerusform>它事先把 %2 个中的 %1 个标为有风险，共标记了 %Ln 个容器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more kill(s) were not examined.</source>
        <translation>
            <numerusform>另有 %Ln 次终止未经检查。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fork</name>
    <message>
        <source>Applications arrive when they did, and each task takes as long as it did. Stages are inferred from the containers&apos; sizes and times.</source>
        <translation>应用按原来的时间到达，每个任务的耗时也与原来相同。各阶段由容器的大小和时间推断。</translation>
    </message>
    <message>
        <source>Later changes of settings are left out.</source>
        <translation>之后的配置更改不计入。</translation>
    </message>
    <message>
        <source>Warnings that were not recorded, but must have been under way because of a kill or a give-back soon after: %L1.</source>
        <translation>未被记录、但从随后的终止或归还可知必然存在的警告：%L1。</translation>
    </message>
    <message>
        <source>Tasks and masters whose end was not recorded, so that their duration is guessed: %L1.</source>
        <translation>未记录结束时间、时长只能估计的任务和 AM：%L1。</translation>
    </message>
    <message>
        <source>Later applications that ended without running, and are left out: %L1.</source>
        <translation>之后未运行即结束、因而不计入的应用：%L1。</translation>
    </message>
    <message>
        <source>More than ten years would have to be simulated. A line of the log may have a wrong date.</source>
        <translation>需要模拟十年以上。日志中可能有一行的日期有误。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A configuration, taken to hold throughout.</source>
        <translation>一份配置，假定全程有效。</translation>
    </message>
    <message>
        <source>A scenario, a trace or a recording cannot be merged with a real cluster&apos;s logs and replies. Open it apart from them.</source>
        <translation>场景、负载轨迹或记录文件不能与真实集群的日志和响应合并。请单独打开。</translation>
    </message>
    <message>
        <source>Left out, since it is a scenario, a trace or a recording.</source>
        <translation>已略过，因为它是场景、负载轨迹或记录文件。</translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written.</source>
        <translation>导入已取消，未写入任何内容。</translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings, so nothing was simulated.</source>
        <translation>Hadoop 会拒绝这些配置，因此未进行模拟。</translation>
    </message>
    <message>
        <source>This option is for simulations, but these files tell of a real cluster.</source>
        <translation>此选项用于模拟，但这些文件来自真实集群。</translation>
    </message>
    <message>
        <source>No file tells Hadoop&apos;s version, so the rules of %1 are used. --hadoop chooses others.</source>
        <translation>没有文件给出 Hadoop 的版本，因此采用 %1 的规则。可用 --hadoop 选择其他版本。</translation>
    </message>
</context>
<context>
    <name>ImportCommand</name>
    <message>
        <source>ResourceManager logs, saved REST, JMX and Timeline replies, and configurations; also folders and archives of them.</source>
        <translation>ResourceManager 日志，保存的 REST、JMX 和 Timeline 响应，以及配置；也可以是包含它们的文件夹和压缩包。</translation>
    </message>
    <message>
        <source>The recording to write.</source>
        <translation>要写入的记录文件。</translation>
    </message>
    <message>
        <source>The cluster&apos;s nodes, where the files do not tell them: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>集群的节点（文件中没有时使用）：COUNTxMEMORY,VCORES，例如 100x64GiB,16。</translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation>设置一个 Hadoop 属性，优先于文件中的值。</translation>
    </message>
    <message>
        <source>The zone of logs that do not show theirs, such as Europe/Berlin or +05:30.</source>
        <translation>未标明时区的日志所用的时区，例如 Asia/Shanghai 或 +05:30。</translation>
    </message>
    <message>
        <source>When to stop, if the files are traces or configurations to simulate.</source>
        <translation>何时停止（文件是待模拟的负载轨迹或配置时使用）。</translation>
    </message>
    <message>
        <source>Say where to write the recording, as in --output cluster.yarnscope.</source>
        <translation>请指定记录文件的位置，例如 --output cluster.yarnscope。</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>正在导入：%1%</translation>
    </message>
    <message>
        <source>These files hold no log and no reply, so the recording is a simulation of them.</source>
        <translation>这些文件中没有日志和响应，因此记录的是对它们的模拟。</translation>
    </message>
    <message>
        <source>Follow this version&apos;s rules, whatever the files tell.</source>
        <translation>遵循此版本的规则，无论文件给出哪个版本。</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>To ask for</source>
        <translation>待索取</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Assumptions: %1.</source>
        <translation>假定：%1 项。</translation>
    </message>
    <message>
        <source>Things to ask for: %1.</source>
        <translation>待索取：%1 项。</translation>
    </message>
    <message>
        <source>Lines skipped: %1.</source>
        <translation>跳过的行：%1。</translation>
    </message>
    <message>
        <source>Times are shown in UTC; the log&apos;s clock is %1.</source>
        <translation>时间以 UTC 显示；日志的时区为 %1。</translation>
    </message>
    <message>
        <source>Lines that were not understood: %L1, beginning with %2.</source>
        <translation>无法识别的行：%L1，从 %2 开始。</translation>
    </message>
</context>
<context>
    <name>InferredKills</name>
    <message>
        <source>The replies count an application&apos;s kills but name only the latest victim. Kills put down to the likeliest of the containers that left at the time: %L1.</source>
        <translation>响应会统计应用被终止的次数，但只给出最近的被抢占者。归到当时消失的容器中最可能者的终止：%L1。</translation>
    </message>
</context>
<context>
    <name>InputOptions</name>
    <message>
        <source>Use a bundled scenario, such as reclaim.</source>
        <translation>使用内置场景，例如 reclaim。</translation>
    </message>
    <message>
        <source>Use these nodes: COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>使用这些节点：COUNTxMEMORY,VCORES，例如 100x64GiB,16。</translation>
    </message>
    <message>
        <source>Set a Hadoop property, whatever the files say.</source>
        <translation>设置一个 Hadoop 属性，优先于文件中的值。</translation>
    </message>
    <message>
        <source>Stop at this simulated time, such as 90s or 2h.</source>
        <translation>在此模拟时间停止，例如 90s 或 2h。</translation>
    </message>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation>遵循 Hadoop 3.3.6、3.4.1（默认）或 3.5.0。</translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
        <translation>随机数种子。默认取场景中的值，否则为 1。</translation>
    </message>
</context>
<context>
    <name>Inputs</name>
    <message>
        <source>No queue can take the work: every leaf is stopped or has no capacity in the default partition. Name the queues in a scenario.</source>
        <translation>没有队列能接收作业：每个叶子队列要么已停止，要么在默认分区中没有容量。请在场景中指定队列。</translation>
    </message>
    <message>
        <source>Queue “%1” is more than %2 levels deep.</source>
        <translation>队列“%1”的层级超过 %2 层。</translation>
    </message>
    <message>
        <source>No input configures queues, so these were created, with equal shares and no limit on a user: %1.</source>
        <translation>输入中没有队列配置，因此创建了以下队列，份额均等且不限制用户：%1。</translation>
    </message>
    <message>
        <source>Jobs that name no queue go in turn to %1 (yarnscope.trace.queues).</source>
        <translation>未指定队列的作业轮流提交到 %1（yarnscope.trace.queues）。</translation>
    </message>
    <message>
        <source>Jobs that name no user belong in turn to user-1 to user-%1 (yarnscope.trace.users).</source>
        <translation>未指定用户的作业轮流归属 user-1 到 user-%1（yarnscope.trace.users）。</translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has --nodes %1x64GiB,16.</source>
        <translation>输入中没有节点，因此本次运行使用 --nodes %1x64GiB,16。</translation>
    </message>
    <message>
        <source>No input gives work, so %1 made-up jobs, each asking for up to half the cluster, go at random to %2.</source>
        <translation>输入中没有作业，因此生成 %1 个作业随机提交到 %2，每个最多请求半个集群。</translation>
    </message>
    <message>
        <source>There is no example “%1”. There are: %2.</source>
        <translation>没有示例“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>This is a scheduler script. Run it with “yarnscope replay”.</source>
        <translation>这是调度器脚本。请用“yarnscope replay”运行。</translation>
    </message>
    <message>
        <source>This is a coflow trace of traffic between racks. It has no containers to simulate.</source>
        <translation>这是机架间流量的 coflow 轨迹，没有可模拟的容器。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is a second scenario, and a run takes only one.</source>
        <translation>这是第二个场景，而一次运行只能使用一个。</translation>
    </message>
    <message>
        <source>“%1” is not a trace.</source>
        <translation>“%1”不是负载轨迹。</translation>
    </message>
    <message>
        <source>“%1” is not a Hadoop version, such as 3.4.1.</source>
        <translation>“%1”不是形如 3.4.1 的 Hadoop 版本。</translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE.</source>
        <translation>“%1”不是 KEY=VALUE 格式。</translation>
    </message>
    <message>
        <source>Tasks that prefer a host outside the cluster, such as “%1”, prefer none.</source>
        <translation>偏好集群外主机（如“%1”）的任务视为没有偏好。</translation>
    </message>
    <message>
        <source>Partition “%1” is not listed under “partitions”, so it is exclusive.</source>
        <translation>分区“%1”未列在“partitions”下，因此是独占的。</translation>
    </message>
    <message>
        <source>The recording does not hold this file.</source>
        <translation>记录中不包含此文件。</translation>
    </message>
    <message>
        <source>%1 is no setting of YARN, and has no effect.</source>
        <translation>%1 不是 YARN 的配置项，不起作用。</translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database, not an input to simulate. Open a recording by itself.</source>
        <translation>这是记录文件或其他 SQLite 数据库，不是模拟的输入。记录文件请单独打开。</translation>
    </message>
    <message>
        <source>This holds no log, saved reply, configuration, trace or scenario.</source>
        <translation>其中没有日志、保存的响应、配置、负载轨迹或场景。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Folders are searched only %1 levels deep.</source>
        <translation>文件夹最多只搜索 %1 层。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取文件夹。</translation>
    </message>
    <message>
        <source>This is a recording or another SQLite database. Open a recording by itself.</source>
        <translation>这是记录文件或其他 SQLite 数据库。记录文件请单独打开。</translation>
    </message>
    <message>
        <source>Archives are opened only %1 levels deep.</source>
        <translation>压缩包最多只打开 %1 层。</translation>
    </message>
    <message>
        <source>The archives hold more than the limit of %1 GiB.</source>
        <translation>压缩包的内容超过 %1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be unpacked into %1: %2</source>
        <translation>无法将文件解压到 %1：%2</translation>
    </message>
    <message>
        <source>This is a log, but not a ResourceManager&apos;s.</source>
        <translation>这是日志，但不是 ResourceManager 的。</translation>
    </message>
    <message>
        <source>This is not a scenario, a Hadoop configuration, a trace, a ResourceManager&apos;s log or a saved reply.</source>
        <translation>这不是场景、Hadoop 配置、负载轨迹、ResourceManager 日志或保存的响应。</translation>
    </message>
    <message>
        <source>This is a log or a saved reply, which is not simulated. “yarnscope import” reads it.</source>
        <translation>这是日志或保存的响应，不用于模拟。请用“yarnscope import”读取。</translation>
    </message>
    <message>
        <source>This holds no configuration.</source>
        <translation>其中没有配置。</translation>
    </message>
    <message>
        <source>There are more than %L1 files, which is the limit.</source>
        <translation>文件数超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>No input gives nodes, so the run has the hosts that the trace names, each with %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation>输入中没有节点，因此本次运行使用轨迹中出现的主机，每台 %L1 MiB、%2 个 vcore（yarn.sls.nm.memory.mb 和 yarn.sls.nm.vcores）。</translation>
    </message>
    <message>
        <source>Hadoop would refuse node “%1”: it is smaller than the minimum allocation (memory %L2 MiB, vcores %3).</source>
        <translation>Hadoop 会拒绝节点“%1”：它小于最小分配量（内存 %L2 MiB，vcore %3）。</translation>
    </message>
    <message>
        <source>The trace has about %L1 million tasks, so the whole run can take minutes. --until 1h runs only its first hour.</source>
        <translation>此负载轨迹约有 %L1 百万个任务，完整运行可能需要几分钟。--until 1h 只运行第一个小时。</translation>
    </message>
    <message>
        <source>These nodes need about %L1 hours for the trace&apos;s work, so its jobs will pile up. --nodes gives others.</source>
        <translation>这些节点完成轨迹中的作业约需 %L1 小时，因此作业会积压。可用 --nodes 另行指定。</translation>
    </message>
    <message>
        <source>This is a scenario. Run it with “yarnscope simulate”.</source>
        <translation>这是一个场景。请用“yarnscope simulate”运行。</translation>
    </message>
    <message>
        <source>This is a log. Read it with “yarnscope import”.</source>
        <translation>这是一份日志。请用“yarnscope import”读取。</translation>
    </message>
</context>
<context>
    <name>InsideText</name>
    <message>
        <source>no queue to look into</source>
        <translation>没有需要检查的队列</translation>
    </message>
    <message>
        <source>No queue wants more, so no applications are compared.</source>
        <translation>没有队列需要更多资源，因此不比较应用。</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln queue(s)</source>
        <translation>
            <numerusform>涉及 %Ln 个队列</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideals of applications</source>
        <translation>各应用的理想值</translation>
    </message>
    <message>
        <source>Who owes how much</source>
        <translation>谁该归还多少</translation>
    </message>
    <message>
        <source>%1 wanted</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>%1 owed</source>
        <translation>应还 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 divides %2 among %Ln application(s), and those below their ideal want %3.</source>
        <translation>
            <numerusform>%1 把 %2 分给 %Ln 个应用，其中低于理想值的还需要 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1, applications want %2 and others can spare %3 under a cap of %4, so %5 is owed.</source>
        <translation>在 %1 中，一些应用需要 %2，其他应用可让出 %3，限额为 %4，因此应还 %5。</translation>
    </message>
    <message>
        <source>%1: priority %2 · holds %3 · asks for %4 · ideal %5</source>
        <translation>%1：优先级 %2 · 占用 %3 · 请求 %4 · 理想 %5</translation>
    </message>
    <message>
        <source>%1: wants %2 · can spare %3 · owes %4</source>
        <translation>%1：需要 %2 · 可让出 %3 · 应还 %4</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>reserved · %1</source>
        <translation>已预留 · %1</translation>
    </message>
    <message>
        <source>warned · %1</source>
        <translation>已警告 · %1</translation>
    </message>
    <message>
        <source>master · %1</source>
        <translation>AM · %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>另有 %1 个未列出。</translation>
    </message>
    <message>
        <source>Inferred: its application&apos;s count of preempted containers rose as it left, and it is the likeliest victim.</source>
        <translation>推断：它消失时，其应用的被抢占容器数增加了，而它是最可能的被抢占者。</translation>
    </message>
    <message>
        <source>It left between two polls, so it may have ended up to %1 earlier.</source>
        <translation>它在两次轮询之间消失，因此实际结束时间最多可能早 %1。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 报告：%1</translation>
    </message>
    <message>
        <source>On its node</source>
        <translation>在其节点上</translation>
    </message>
    <message>
        <source>%1 of %2 MiB</source>
        <translation>%1 / %2 MiB</translation>
    </message>
    <message>
        <source>Most memory used</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Its node last called it %1, and the ResourceManager %2. The ResourceManager&apos;s times and exit status are shown.</source>
        <translation>其节点最后报告的状态是 %1，而 ResourceManager 报告的是 %2。这里显示 ResourceManager 的时间和退出状态。</translation>
    </message>
    <message>
        <source>Localizing</source>
        <translation>开始本地化</translation>
    </message>
    <message>
        <source>Localized</source>
        <translation>本地化完成</translation>
    </message>
    <message>
        <source>Localization took</source>
        <translation>本地化耗时</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>AM</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>In partition %1.</source>
        <translation>在分区 %1 中。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康状况</translation>
    </message>
    <message>
        <source>The cluster was not seen at this time</source>
        <translation>此时未观测到集群</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Most vcores used</source>
        <translation>vcore 峰值</translation>
    </message>
    <message>
        <source>Requests, estimated</source>
        <translation>请求（估计）</translation>
    </message>
    <message>
        <source>The source does not tell requests. These are containers that it was given later, and it may not have asked for them yet.</source>
        <translation>数据源不提供请求信息。这些是它之后获得的容器，此时可能还未请求。</translation>
    </message>
</context>
<context>
    <name>LessonPages</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>问题 %1/%2</translation>
    </message>
    <message>
        <source>Answer %1 of %2</source>
        <translation>答案 %1/%2</translation>
    </message>
    <message>
        <source>You have changed the run, so it may differ from the text.</source>
        <translation>您更改了本次运行，因此它可能与文字不符。</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>一种解法</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>It is marked at %1.</source>
        <translation>将在 %1 评判。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>%1: %2, wanted %3</source>
        <translation>%1：%2，要求 %3</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Sharing and borrowing</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>共享与借用</translation>
    </message>
    <message>
        <source>One queue borrows the idle room of another, and returns it only as its tasks end.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>一个队列借用另一个队列的空闲资源，只有在任务结束时才归还。</translation>
    </message>
    <message>
        <source>This cluster has 100 GiB. The queue batch is guaranteed 90 GiB of it, and adhoc 10 GiB. Ana submits a job to batch that could use far more than all of it.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>这个集群有 100 GiB。队列 batch 的保障量是 90 GiB，adhoc 是 10 GiB。Ana 向 batch 提交了一个作业，它能用的资源远超整个集群。</translation>
    </message>
    <message>
        <source>Her job has stopped at 92 GiB. It wants more, and nobody else is here. Why does the rest stay idle?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>她的作业停在了 92 GiB。它还想要更多，而且没有别人在用。为什么剩下的资源一直闲着？</translation>
    </message>
    <message>
        <source>The user limit. By default one user gets no more than the queue&apos;s guarantee, 90 GiB, and one last container. We now raise user-limit-factor to 2.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>因为用户上限。默认情况下，单个用户最多得到队列的保障量 90 GiB，外加最后一个容器。现在我们把 user-limit-factor 提高到 2。</translation>
    </message>
    <message>
        <source>Now batch has borrowed all 100 GiB. Ben is about to submit a query to adhoc. How soon does it start?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>现在 batch 靠借用占满了 100 GiB。Ben 即将向 adhoc 提交一个查询。它多久才能启动？</translation>
    </message>
    <message>
        <source>Not until one of Ana&apos;s tasks ends. Preemption is off by default, so a guarantee only puts adhoc first in line.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>要等到 Ana 的某个任务结束。抢占默认是关闭的，所以保障量只是让 adhoc 排在最前面。</translation>
    </message>
    <message>
        <source>The query started after 48 seconds, although Ana&apos;s job had been waiting longer. Why did adhoc get the room?</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>查询在 48 秒后启动，尽管 Ana 的作业等得更久。为什么空间给了 adhoc？</translation>
    </message>
    <message>
        <source>Free room goes to the queue that is furthest below its guarantee. When the query is done, batch borrows it again.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>空闲资源会给距离保障量最远的队列。查询完成后，batch 又会把它借走。</translation>
    </message>
    <message>
        <source>An urgent job comes to adhoc in 75 seconds. Change the queues so that it starts within 30 seconds. Kill nothing, and leave batch at least 80 GiB.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>75 秒后 adhoc 会收到一个紧急作业。请更改队列，让它在 30 秒内启动。不得终止任何容器，并给 batch 至少留 80 GiB。</translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 90. Nothing is killed: batch shrinks as its tasks end. The price is idle room.</source>
        <extracomment>lesson-borrowing</extracomment>
        <translation>把 batch 的最大容量设为 90。不会终止任何容器：batch 随任务结束而缩小。代价是资源闲置。</translation>
    </message>
    <message>
        <source>Reclaiming a share</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>收回份额</translation>
    </message>
    <message>
        <source>Preemption warns, waits and then kills, a little at a time, until a queue has its share back.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>抢占先警告，再等待，然后终止，每次一点，直到队列收回自己的份额。</translation>
    </message>
    <message>
        <source>Two queues are guaranteed 50 GiB each, and preemption is on. Ana&apos;s long tasks in batch borrow the whole cluster. Then Ben&apos;s query arrives in adhoc.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>两个队列的保障量各为 50 GiB，抢占已开启。Ana 在 batch 中的长任务借用了整个集群。随后 Ben 的查询到达 adhoc。</translation>
    </message>
    <message>
        <source>The query waits, and one of Ana&apos;s containers is striped. It is still running. What is the countdown for?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>查询在等待，Ana 的一个容器出现了条纹。它仍在运行。倒计时是做什么的？</translation>
    </message>
    <message>
        <source>It is a warning. Ana&apos;s master has 15 seconds to give the container back. This one ignores it, so the container will be killed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>这是警告。Ana 的 AM 有 15 秒时间归还该容器。这个 AM 不予理会，所以容器将被终止。</translation>
    </message>
    <message>
        <source>The container was killed, and the query&apos;s master has its place. What became of the work in it?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>容器被终止了，查询的 AM 占了它的位置。容器里已做的工作怎么样了？</translation>
    </message>
    <message>
        <source>It is lost. The task goes back in line, and will run again from its start.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>丢失了。任务重新排队，之后从头再运行。</translation>
    </message>
    <message>
        <source>The query asks for 48 GiB in all, within its guarantee, but holds only 8 GiB. Why is reclaiming so slow?</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>查询共请求 48 GiB，没有超出保障量，却只占到 8 GiB。为什么收回得这么慢？</translation>
    </message>
    <message>
        <source>By default a round claims at most 10% of the cluster, and takes only 20% of that claim: here, one container. At this pace the query needs over three minutes to get everything.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>默认情况下，一轮最多索回集群的 10%，而且只实际回收其中的 20%：这里就是一个容器。照这个速度，查询要三分多钟才能拿齐。</translation>
    </message>
    <message>
        <source>Change the settings so that the query holds its 48 GiB within 25 seconds. Leave batch at least its 50 GiB.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>请更改配置，让查询在 25 秒内占到 48 GiB。至少给 batch 留下它的 50 GiB。</translation>
    </message>
    <message>
        <source>Let a round claim 0.5 of the cluster, and set the termination factor to 1. One round then warns all that is owed.</source>
        <extracomment>lesson-reclaiming</extracomment>
        <translation>让一轮可索回集群的 0.5，并把终止因子设为 1。这样一轮就会警告所有应还的容器。</translation>
    </message>
    <message>
        <source>The master limit</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>AM 上限</translation>
    </message>
    <message>
        <source>Jobs wait on an almost empty cluster, because their masters may take only a tenth of it.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>集群几乎是空的，作业却在等待，因为 AM 只能占用集群的十分之一。</translation>
    </message>
    <message>
        <source>Every job begins with one container for its master, marked ★, which then asks for the tasks. Three small jobs come to an empty cluster of 100 GiB.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>每个作业先得到一个运行 AM（ApplicationMaster）的容器，标有 ★，再由 AM 为任务请求资源。三个小作业来到一个 100 GiB 的空集群。</translation>
    </message>
    <message>
        <source>Only 24 GiB are in use, yet the third job has not started. What holds it back?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>只用了 24 GiB，第三个作业却没有启动。是什么挡住了它？</translation>
    </message>
    <message>
        <source>The master limit. By default masters may hold 10% of the queue: 10 GiB. These take 4 GiB each, so a third would not fit.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>AM 上限。默认情况下，AM 最多占用队列的 10%，即 10 GiB。这些 AM 每个占 4 GiB，所以第三个放不下。</translation>
    </message>
    <message>
        <source>Would the third job start if one task of another job ended? Or does it need more than that?</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>如果其他作业的一个任务结束，第三个作业会启动吗？还是需要更多条件？</translation>
    </message>
    <message>
        <source>It needs a whole job to end, because only that frees a master. Watch the first job finish.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>需要一整个作业结束，因为只有这样才会释放 AM。请观察第一个作业完成的过程。</translation>
    </message>
    <message>
        <source>A class is about to submit 25 jobs at once, each with one master and one task. Set the master share so that all of them finish in time. More is not always better.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>一个班即将同时提交 25 个作业，每个有一个 AM 和一个任务。请设置 AM 份额，让它们都能按时完成。并非越大越好。</translation>
    </message>
    <message>
        <source>A master share of 0.5 leaves a task&apos;s room for every master. At 1, the masters fill the cluster, and no task ever runs.</source>
        <extracomment>lesson-master-limit</extracomment>
        <translation>AM 份额为 0.5 时，每个 AM 都留有一个任务的空间。取 1 时，AM 占满集群，任务永远无法运行。</translation>
    </message>
    <message>
        <source>User limits</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>用户上限</translation>
    </message>
    <message>
        <source>One user can fill a queue, until minimum-user-limit-percent makes room for the others.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>一个用户可以占满队列，直到 minimum-user-limit-percent 为其他人腾出空间。</translation>
    </message>
    <message>
        <source>One queue has the whole cluster of 100 GiB. Ana comes first, with hundreds of short tasks. Ben follows with the same job.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>一个队列拥有整个 100 GiB 的集群。Ana 先到，带着几百个短任务。Ben 随后提交同样的作业。</translation>
    </message>
    <message>
        <source>Ana&apos;s tasks keep ending, and Ben has waited 25 seconds. Why does each free place go to Ana again?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>Ana 的任务不断结束，Ben 已经等了 25 秒。为什么每个空位又都给了 Ana？</translation>
    </message>
    <message>
        <source>The oldest job is served first, and by default one user may have the whole queue. We now lower minimum-user-limit-percent from 100 to 30.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>最早的作业最先得到资源，而默认情况下一个用户可以占用整个队列。现在我们把 minimum-user-limit-percent 从 100 降到 30。</translation>
    </message>
    <message>
        <source>We set 30%, yet each of the two holds about 50 GiB. Why not 30?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>我们设的是 30%，两人却各占约 50 GiB。为什么不是 30？</translation>
    </message>
    <message>
        <source>The setting is the least that the limit can be. Users who ask split the queue evenly, down to that floor. Nothing was killed on the way.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>这个配置是上限的最低值。有请求的用户平分队列，但每人的上限不会低于它。整个过程没有终止任何容器。</translation>
    </message>
    <message>
        <source>Now five users ask. An even split would be 20 GiB each. Why have Dev and Eva only their masters?</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>现在有五个用户在请求。平分的话每人 20 GiB。为什么 Dev 和 Eva 只有 AM？</translation>
    </message>
    <message>
        <source>The limit cannot fall below 30%. The three oldest jobs take about that much each, and the others wait.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>上限不能低于 30%。最早的三个作业各占大约这么多，其余的只能等待。</translation>
    </message>
    <message>
        <source>Change the queue so that Dev and Eva hold at least 10 GiB each. Kill nothing.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>请更改队列，让 Dev 和 Eva 各占至少 10 GiB。不得终止任何容器。</translation>
    </message>
    <message>
        <source>Lower the minimum user limit to 20, so that it can fall to a fifth of the queue.</source>
        <extracomment>lesson-user-limits</extracomment>
        <translation>把最低用户上限降到 20，这样上限可以降至队列的五分之一。</translation>
    </message>
    <message>
        <source>FIFO against fair</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>FIFO 与 Fair</translation>
    </message>
    <message>
        <source>The same two jobs in two queues. One queue serves the oldest first, the other the smallest holder.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>同样的两个作业放在两个队列中。一个先服务最早的，另一个先服务占用最少的。</translation>
    </message>
    <message>
        <source>Two queues of 40 GiB differ in one setting: the order in which they serve their jobs. Each gets the same long job, and then the same short one.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>两个 40 GiB 的队列只有一项配置不同：服务作业的顺序。它们各收到同一个长作业，然后是同一个短作业。</translation>
    </message>
    <message>
        <source>Both queues are nearly full, and the short jobs are about to arrive. Which of them finishes first?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>两个队列都快满了，短作业即将到达。哪一个先完成？</translation>
    </message>
    <message>
        <source>The one in fair, which gives each free place to the job that holds least. FIFO gives it to the oldest job that still asks.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>fair 中的那个，因为它把每个空位给占用最少的作业。FIFO 则给仍有请求的最早的作业。</translation>
    </message>
    <message>
        <source>The short job in fair is done. The one in fifo has not even started. How long must it wait?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>fair 中的短作业已经完成，fifo 中的还没启动。它要等多久？</translation>
    </message>
    <message>
        <source>Until the long job has no task left to ask for. That takes about 50 seconds in all.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>要等到长作业不再有任务需要请求。总共大约 50 秒。</translation>
    </message>
    <message>
        <source>Fair was much better for the short job. Who paid for it?</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>Fair 对短作业好得多。代价由谁承担？</translation>
    </message>
    <message>
        <source>The long job. In fifo it took 76 seconds, and in fair it takes 83. An order moves waiting around, and adds no room.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>长作业。它在 fifo 中用了 76 秒，在 fair 中要 83 秒。顺序只是转移了等待，并不增加资源。</translation>
    </message>
    <message>
        <source>Three equal jobs are about to arrive in fair, and payroll is the first. Change that queue so that payroll is done within 60 seconds, while the queue stays within its 40 GiB.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>三个相同的作业即将到达 fair，payroll 是第一个。请更改该队列，让 payroll 在 60 秒内完成，同时队列不超过 40 GiB。</translation>
    </message>
    <message>
        <source>Switch the queue to fifo. When equal jobs share evenly, all of them finish late.</source>
        <extracomment>lesson-fifo-and-fair</extracomment>
        <translation>把队列改为 fifo。相同的作业平分资源时，它们都会完成得很晚。</translation>
    </message>
    <message>
        <source>Locality delay</source>
        <extracomment>lesson-locality</extracomment>
        <translation>本地性延迟</translation>
    </message>
    <message>
        <source>Tasks pass up free nodes to run beside their data. The delay trades waiting against network traffic.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>任务为了靠近数据而放弃空闲节点。延迟是用等待换取更少的网络流量。</translation>
    </message>
    <message>
        <source>All the data of these jobs is on node-07, in rack-2. A task runs best on that node, next best in its rack, and worst off-switch, in the other rack.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>这些作业的数据都在 rack-2 的 node-07 上。任务在该节点上运行最好，在同一机架其次，跨机架最差。</translation>
    </message>
    <message>
        <source>Other nodes offered room first. Why did all 6 tasks land on node-07?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>其他节点先提供了空间。为什么 6 个任务都落在了 node-07 上？</translation>
    </message>
    <message>
        <source>The locality delay lets a job pass up offers. It counts offers, not seconds: here 40, but never more than there are nodes.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>本地性延迟允许作业放弃调度机会。它按机会计数，而不是按秒：这里是 40 次，但不会超过节点数。</translation>
    </message>
    <message>
        <source>The next job has 20 tasks, and node-07 holds 8. What did the others do?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>下一个作业有 20 个任务，而 node-07 只能放 8 个。其余的怎么办？</translation>
    </message>
    <message>
        <source>They passed up offers, and then settled: 4 in the rack and 8 off-switch. The job takes 20 seconds. We now set the delay to 0, and run it again.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>它们先放弃了一些机会，然后退而求其次：4 个在同一机架，8 个跨机架。作业用时 20 秒。现在我们把延迟设为 0，再运行一次。</translation>
    </message>
    <message>
        <source>With no delay, all 20 tasks started at once. What did that cost?</source>
        <extracomment>lesson-locality</extracomment>
        <translation>没有延迟时，20 个任务立刻全部启动。代价是什么？</translation>
    </message>
    <message>
        <source>Not one runs beside its data. The job takes 14 seconds here, but on a real cluster every task would now read over the network.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>没有一个任务靠近自己的数据。这里作业用时 14 秒，但在真实集群上，每个任务都得通过网络读取数据。</translation>
    </message>
    <message>
        <source>The same job comes once more. Set the two delays so that 8 tasks run on node-07, none runs off-switch, and the job is done within 22 seconds.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>同一个作业会再来一次。请设置两个延迟，让 8 个任务在 node-07 上运行，没有任务跨机架，且作业在 22 秒内完成。</translation>
    </message>
    <message>
        <source>Set the node delay to 2 and the additional rack delay to 8. Tasks soon settle for the rack, but hold out against the other one.</source>
        <extracomment>lesson-locality</extracomment>
        <translation>把节点延迟设为 2，额外机架延迟设为 8。任务很快会接受同一机架，但坚持不去另一个机架。</translation>
    </message>
    <message>
        <source>Reservations and fragmentation</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>预留与碎片</translation>
    </message>
    <message>
        <source>Free memory in small pieces is no use to a large container, so it reserves a node and waits.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>零碎的空闲内存对大容器没有用，所以它会预留一个节点并等待。</translation>
    </message>
    <message>
        <source>Ana&apos;s small tasks spread evenly over the nodes. Then Ben asks for a single container of 12 GiB, well within his queue&apos;s guarantee.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ana 的小任务均匀分布在各节点上。随后 Ben 请求一个 12 GiB 的容器，远在其队列的保障量之内。</translation>
    </message>
    <message>
        <source>The cluster has 22 GiB free. Will Ben&apos;s 12 GiB start at once?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>集群有 22 GiB 空闲。Ben 的 12 GiB 会立即启动吗？</translation>
    </message>
    <message>
        <source>No. A container must fit on one node, and the free memory lies in small pieces. That is fragmentation.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>不会。容器必须放在一个节点上，而空闲内存是零散的小块。这就是碎片化。</translation>
    </message>
    <message>
        <source>One node now has a dotted outline. What does it mean for Ana&apos;s next tasks?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>现在有一个节点出现了虚线框。这对 Ana 接下来的任务意味着什么？</translation>
    </message>
    <message>
        <source>Ben has reserved that node. It takes nothing new, so each task that ends there widens the gap. Otherwise small tasks would fill every gap first.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ben 预留了该节点。它不再接收新容器，因此那里每结束一个任务，空隙就变大一些。否则小任务总会先填满每个空隙。</translation>
    </message>
    <message>
        <source>Ben&apos;s container has started, more than 40 seconds late. What did the reservation cost the cluster?</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ben 的容器启动了，晚了 40 多秒。预留让集群付出了什么代价？</translation>
    </message>
    <message>
        <source>After a while Ben reserved a second node. Both gaps stood idle while they grew, and he needed only one. But nothing was killed.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>过了一会儿，Ben 又预留了第二个节点。两个空隙在变大的过程中一直闲置，而他只需要一个。不过没有容器被终止。</translation>
    </message>
    <message>
        <source>Ben&apos;s next job needs 16 GiB in one piece. Change the settings so that it has them within 40 seconds from now. Kill at most 4 containers.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>Ben 的下一个作业需要整块的 16 GiB。请更改配置，让它从现在起 40 秒内得到。最多终止 4 个容器。</translation>
    </message>
    <message>
        <source>Preemption alone does not help. Let it clear reserved nodes too, and it takes its victims from the one node where they make a gap.</source>
        <extracomment>lesson-reservations</extracomment>
        <translation>只开启抢占没有用。再让它清理预留节点，它就会集中在一个节点上选择容器，从而腾出空隙。</translation>
    </message>
    <message>
        <source>Partitions</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>分区</translation>
    </message>
    <message>
        <source>Labelled nodes are kept for their owners, or lent while the owners are away.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>带标签的节点专供其所有者使用，或在所有者不用时借出。</translation>
    </message>
    <message>
        <source>Two nodes carry a label, which puts each in a partition of its own. Both belong to the queue finance. Ana&apos;s job in general asks for no label, and wants all it can get.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>两个节点带有标签，因而各自成为一个分区。两者都属于队列 finance。Ana 在 general 中的作业不请求标签，并且能要多少就要多少。</translation>
    </message>
    <message>
        <source>Her job has filled the ssd node, but the secure node stands empty. What is the difference?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>她的作业占满了 ssd 节点，secure 节点却空着。区别在哪里？</translation>
    </message>
    <message>
        <source>The ssd partition is shared, so it lends idle room to work without a label. The secure one is exclusive, and takes only work that asks for it.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>ssd 分区是共享的，会把空闲资源借给无标签的作业。secure 分区是独占的，只接收请求它的作业。</translation>
    </message>
    <message>
        <source>Ben&apos;s job asked for secure, holds 20 GiB there and wants more. Could it use a plain node once one is free?</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>Ben 的作业请求了 secure，在那里占用 20 GiB，还想要更多。如果有普通节点空出来，它能用吗？</translation>
    </message>
    <message>
        <source>No. Work that names a partition runs nowhere else. Each partition is a small cluster, with its own shares.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>不能。指定了分区的作业不会在别处运行。每个分区都是一个小集群，有自己的份额。</translation>
    </message>
    <message>
        <source>Add a node so that Ben&apos;s job holds 38 GiB. Ana&apos;s job must not get any of the new room.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>请添加一个节点，让 Ben 的作业占到 38 GiB。Ana 的作业不得占用任何新增空间。</translation>
    </message>
    <message>
        <source>Add a node of 20 GiB in the partition secure. A plain or an ssd node would go to Ana&apos;s job.</source>
        <extracomment>lesson-partitions</extracomment>
        <translation>在分区 secure 中添加一个 20 GiB 的节点。普通节点或 ssd 节点会被 Ana 的作业占用。</translation>
    </message>
    <message>
        <source>Dominant resources</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>主导资源</translation>
    </message>
    <message>
        <source>When vcores count too, a queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>当 vcore 也计入时，队列的份额取决于它用得最多的那种资源。</translation>
    </message>
    <message>
        <source>This cluster has 100 GiB and 100 vcores, and its calculator counts both. Each of Ana&apos;s containers needs 1 GiB and 4 vcores. Ben&apos;s will need 4 GiB and 1 vcore.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>这个集群有 100 GiB 和 100 个 vcore，资源计算器两者都计入。Ana 的每个容器需要 1 GiB 和 4 个 vcore。Ben 的则需要 4 GiB 和 1 个 vcore。</translation>
    </message>
    <message>
        <source>Only 25 GiB are in use, yet Ana&apos;s job gets nothing more. Why?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>只用了 25 GiB，Ana 的作业却再也得不到资源。为什么？</translation>
    </message>
    <message>
        <source>All 100 vcores are taken. A node is full as soon as any one resource runs out.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>100 个 vcore 都被占用了。只要任何一种资源耗尽，节点就满了。</translation>
    </message>
    <message>
        <source>The two queues have equal capacities. Ben holds 68 GiB, and Ana only 17 GiB. Is that fair?</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>两个队列容量相同。Ben 占用 68 GiB，Ana 只有 17 GiB。这公平吗？</translation>
    </message>
    <message>
        <source>Yes. Each queue is measured by its dominant resource, the one of which it holds the larger share. Ben has 68% of the memory, and Ana 68% of the vcores.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>公平。每个队列按其主导资源衡量，也就是它占比更大的那种资源。Ben 占 68% 的内存，Ana 占 68% 的 vcore。</translation>
    </message>
    <message>
        <source>Ana has a deadline. Change the queues so that she holds at least 76 vcores, while Ben keeps at least 16 GiB.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>Ana 要赶截止时间。请更改队列，让她至少占用 76 个 vcore，同时 Ben 至少保留 16 GiB。</translation>
    </message>
    <message>
        <source>Give compute a capacity of 80 and cache 20. A capacity is a share of every resource at once.</source>
        <extracomment>lesson-dominant-resources</extracomment>
        <translation>把 compute 的容量设为 80，cache 设为 20。容量是同时针对所有资源的份额。</translation>
    </message>
    <message>
        <source>A restart and a killed master</source>
        <extracomment>lesson-restart</extracomment>
        <translation>重启与 AM 被终止</translation>
    </message>
    <message>
        <source>Work lives through a restart of the ResourceManager, but not through the death of its own master.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>作业能挺过 ResourceManager 重启，却挺不过自己的 AM 终止。</translation>
    </message>
    <message>
        <source>Ana&apos;s billing job holds 48 GiB in prod. Two things will go wrong: first the ResourceManager restarts, and later her master is killed.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>Ana 的 billing 作业在 prod 中占用 48 GiB。将会出两个问题：先是 ResourceManager 重启，之后她的 AM 被终止。</translation>
    </message>
    <message>
        <source>The ResourceManager is about to restart. What happens to the 12 containers that are running?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>ResourceManager 即将重启。正在运行的 12 个容器会怎样？</translation>
    </message>
    <message>
        <source>Nothing. The restart preserves work: the nodes tell the new ResourceManager what they run, and the master registers again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>不受影响。重启会保留工作：节点把自己运行的容器告诉新的 ResourceManager，AM 也会重新注册。</translation>
    </message>
    <message>
        <source>Billing runs on, and half the cluster is free. Why does Ben&apos;s report not start?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>billing 继续运行，集群空着一半。为什么 Ben 的 report 没有启动？</translation>
    </message>
    <message>
        <source>After a restart the scheduler hands out nothing for 10 seconds, while it learns what is running.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>重启后，调度器在 10 秒内不做任何分配，以便了解哪些容器正在运行。</translation>
    </message>
    <message>
        <source>Now the master of billing, marked ★, is about to be killed. Do its tasks live through this too?</source>
        <extracomment>lesson-restart</extracomment>
        <translation>现在 billing 的 AM（标有 ★）即将被终止。它的任务这次也能挺过去吗？</translation>
    </message>
    <message>
        <source>No. The attempt ends, and all its containers with it. A second attempt gets a new master, and runs the unfinished tasks again.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>不能。这次尝试结束，它的所有容器也随之结束。第二次尝试会得到新的 AM，并重新运行未完成的任务。</translation>
    </message>
    <message>
        <source>The master will be killed again in a moment, and this time backfill is waiting for room. Change the queues so that billing gets its 48 GiB back. Preempt nothing.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>AM 马上会再次被终止，而这次 backfill 正在等待空间。请更改队列，让 billing 拿回它的 48 GiB。不得抢占。</translation>
    </message>
    <message>
        <source>Set the maximum capacity of batch to 52. Without it, backfill borrows the room while the new master starts up.</source>
        <extracomment>lesson-restart</extracomment>
        <translation>把 batch 的最大容量设为 52。否则 backfill 会趁新 AM 启动时借走这些空间。</translation>
    </message>
    <message>
        <source>A queue takes back its share</source>
        <extracomment>reclaim</extracomment>
        <translation>队列收回自己的份额</translation>
    </message>
    <message>
        <source>Batch work borrows the idle cluster, until analysts arrive and preemption returns their share.</source>
        <extracomment>reclaim</extracomment>
        <translation>批处理作业借用空闲的集群，直到分析师到来，抢占把份额还给他们。</translation>
    </message>
    <message>
        <source>Sharing what is left over</source>
        <extracomment>balance</extracomment>
        <translation>分配剩余资源</translation>
    </message>
    <message>
        <source>Two queues have their guarantees, and preemption evens out what they borrow from an idle third.</source>
        <extracomment>balance</extracomment>
        <translation>两个队列都已得到保障量，抢占让它们从空闲的第三个队列借到的资源趋于均衡。</translation>
    </message>
    <message>
        <source>Lost nodes, failed masters and a restart</source>
        <extracomment>failures</extracomment>
        <translation>节点丢失、AM 失败与重启</translation>
    </message>
    <message>
        <source>Applications live through a master&apos;s crash, the loss of a node and a restart of the ResourceManager.</source>
        <extracomment>failures</extracomment>
        <translation>应用经历 AM 崩溃、节点丢失和 ResourceManager 重启后继续运行。</translation>
    </message>
    <message>
        <source>Memory, cores and GPUs</source>
        <extracomment>gpus</extracomment>
        <translation>内存、CPU 核与 GPU</translation>
    </message>
    <message>
        <source>With the dominant-resource calculator, each queue&apos;s share is that of whatever it uses most.</source>
        <extracomment>gpus</extracomment>
        <translation>使用主导资源计算器时，每个队列的份额取决于它用得最多的那种资源。</translation>
    </message>
    <message>
        <source>Preemption inside a queue</source>
        <extracomment>inside-a-queue</extracomment>
        <translation>队列内抢占</translation>
    </message>
    <message>
        <source>A second user and then an urgent job take containers from the application that filled their own queue.</source>
        <extracomment>inside-a-queue</extracomment>
        <translation>第二个用户和随后的紧急作业，从占满本队列的应用那里拿走容器。</translation>
    </message>
    <message>
        <source>Killed only when needed</source>
        <extracomment>lazy-preemption</extracomment>
        <translation>需要时才终止</translation>
    </message>
    <message>
        <source>Under lazy preemption a chosen container runs on until the starved queue is ready to use its place.</source>
        <extracomment>lazy-preemption</extracomment>
        <translation>在惰性抢占下，被选中的容器继续运行，直到饥饿的队列能够使用它的位置。</translation>
    </message>
    <message>
        <source>Idle nodes, waiting work</source>
        <extracomment>limits</extracomment>
        <translation>节点空闲，作业等待</translation>
    </message>
    <message>
        <source>The cluster has room, yet a user limit, the master limit and a cap on parallel applications hold work back.</source>
        <extracomment>limits</extracomment>
        <translation>集群还有空间，作业却被用户上限、AM 上限和并行应用数上限挡住。</translation>
    </message>
    <message>
        <source>Waiting for the right host</source>
        <extracomment>locality</extracomment>
        <translation>等待合适的主机</translation>
    </message>
    <message>
        <source>Tasks pass up free nodes for a while to run beside their data, then settle for its rack or for anywhere.</source>
        <extracomment>locality</extracomment>
        <translation>任务为了靠近数据而暂时放弃空闲节点，之后退而接受同一机架或任意位置。</translation>
    </message>
    <message>
        <source>First come, fair and urgent</source>
        <extracomment>ordering</extracomment>
        <translation>先来先得、公平与紧急</translation>
    </message>
    <message>
        <source>The same jobs meet a FIFO queue and a fair one; only in the first does priority let a job jump ahead.</source>
        <extracomment>ordering</extracomment>
        <translation>同样的作业进入 FIFO 队列和公平队列；只有在前者中，优先级才能让作业插队。</translation>
    </message>
    <message>
        <source>Labelled nodes, kept and lent</source>
        <extracomment>partitions</extracomment>
        <translation>带标签的节点：保留与借出</translation>
    </message>
    <message>
        <source>An exclusive partition stays idle for its owner, while a shared one is lent out and then taken back.</source>
        <extracomment>partitions</extracomment>
        <translation>独占分区为所有者空着，共享分区则先借出再收回。</translation>
    </message>
    <message>
        <source>One queue outranks another</source>
        <extracomment>queue-priority</extracomment>
        <translation>一个队列优先于另一个</translation>
    </message>
    <message>
        <source>Both queues are within their guarantees, yet the one with the higher priority has a node cleared for it.</source>
        <extracomment>queue-priority</extracomment>
        <translation>两个队列都未超出保障量，但优先级更高的那个让一个节点被清理出来。</translation>
    </message>
    <message>
        <source>Changing queues in mid-run</source>
        <extracomment>refresh</extracomment>
        <translation>运行中更改队列</translation>
    </message>
    <message>
        <source>An operator moves capacity, adds a queue and drains an old one, without stopping any work.</source>
        <extracomment>refresh</extracomment>
        <translation>运维人员调整容量、添加队列并排空旧队列，不中断任何作业。</translation>
    </message>
    <message>
        <source>Large containers reserve nodes</source>
        <extracomment>reservations</extracomment>
        <translation>大容器预留节点</translation>
    </message>
    <message>
        <source>Small tasks leave no gap wide enough, so a large request holds a node until enough of them end.</source>
        <extracomment>reservations</extracomment>
        <translation>小任务没有留下足够大的空隙，于是大请求占住一个节点，直到足够多的任务结束。</translation>
    </message>
    <message>
        <source>Weights and a queue for each user</source>
        <extracomment>weights</extracomment>
        <translation>权重与每用户一个队列</translation>
    </message>
    <message>
        <source>Queues are created as users arrive, and each newcomer shrinks the others&apos; guarantees.</source>
        <extracomment>weights</extracomment>
        <translation>队列随用户到来而创建，每来一个新用户，其他人的保障量就缩小一些。</translation>
    </message>
</context>
<context>
    <name>LiveText</name>
    <message>
        <source>%1 requests/s · slowed to %2</source>
        <translation>%1 请求/秒 · 已放慢至 %2</translation>
    </message>
    <message>
        <source>%1 requests/s · %2/s</source>
        <translation>%1 请求/秒 · %2/秒</translation>
    </message>
    <message>
        <source>Polling %1 (Hadoop %2) every %3.</source>
        <translation>每 %3轮询一次 %1（Hadoop %2）。</translation>
    </message>
    <message>
        <source>In the last minute: %1 requests and %2 a second after decompression. A request was under way for %3 of the time.</source>
        <translation>最近一分钟：每秒 %1 个请求，解压后每秒 %2。%3 的时间有请求在进行。</translation>
    </message>
    <message>
        <source>The server is slow, so it is asked less often than every %1.</source>
        <translation>服务器较慢，因此轮询间隔长于 %1。</translation>
    </message>
    <message>
        <source>Its log is read too, so every container and kill is exact.</source>
        <translation>同时读取其日志，因此每个容器和每次终止都是精确的。</translation>
    </message>
    <message>
        <source>Its log is not read, so containers that live between two polls are missed.</source>
        <translation>未读取其日志，因此会漏掉只存活于两次轮询之间的容器。</translation>
    </message>
    <message>
        <source>Recording ended at %1 UTC. %2</source>
        <translation>记录于 %1 UTC 结束。%2</translation>
    </message>
    <message>
        <source>The cluster has not been seen since %1 UTC, and is tried again and again. %2</source>
        <translation>自 %1 UTC 起未能访问集群，正在不断重试。%2</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>limited</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>“%1” is not a time zone, such as Europe/Berlin, +05:30, UTC or local.</source>
        <translation>“%1”不是时区，时区应形如 Asia/Shanghai、+05:30、UTC 或 local。</translation>
    </message>
    <message>
        <source>The log states its time zone, %1.</source>
        <translation>日志标明了时区 %1。</translation>
    </message>
    <message>
        <source>The log&apos;s times are in %1, as an epoch value beside one of them shows.</source>
        <translation>由某个时间旁的纪元时间戳可知，日志的时区为 %1。</translation>
    </message>
    <message>
        <source>The zone that was given, %1, contradicts the log and was not used.</source>
        <translation>指定的时区 %1 与日志矛盾，未被采用。</translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, but this line, far into the log, shows %2. Import it again with --timezone %2.</source>
        <translation>日志的时间按 %1 读取，但日志靠后的这一行表明是 %2。请用 --timezone %2 重新导入。</translation>
    </message>
    <message>
        <source>The log&apos;s times were read as %1, the zone that was given.</source>
        <translation>日志的时间按指定的时区 %1 读取。</translation>
    </message>
    <message>
        <source>Nothing in the log shows its time zone, so its times were read as UTC. --timezone names another.</source>
        <translation>日志中看不出时区，因此按 UTC 读取。可用 --timezone 另行指定。</translation>
    </message>
    <message>
        <source>The amounts need the original log, sent as a file.</source>
        <translation>要得到这些数值，需要以文件形式发送的原始日志。</translation>
    </message>
    <message>
        <source>Its lines have no times, so only their order is known.</source>
        <translation>其各行没有时间，因此只知道先后顺序。</translation>
    </message>
    <message>
        <source>Its times have no milliseconds, so each is taken as the start of its second.</source>
        <translation>其时间不含毫秒，因此都按该秒的起点计。</translation>
    </message>
    <message>
        <source>Warnings need DEBUG on this logger: %1.</source>
        <translation>要记录警告，需要将此 logger 设为 DEBUG：%1。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s own round tables need DEBUG on this logger: %1.</source>
        <translation>要得到 Hadoop 自己的轮次表，需要将此 logger 设为 DEBUG：%1。</translation>
    </message>
    <message>
        <source>The older files of the log, back to the last start-up, would give the settings, all nodes and the containers that were already running.</source>
        <translation>更早的日志文件（直到上次启动）可以提供配置、所有节点以及当时已在运行的容器。</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short. Its first %L1 lines were read.</source>
        <translation>压缩文件已损坏或被截断。已读取前 %L1 行。</translation>
    </message>
    <message>
        <source>A ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>ResourceManager 日志。条目：%L1，其中 %L2 条与调度有关。</translation>
    </message>
    <message>
        <source>The output of a search in a ResourceManager log, so lines are missing. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>在 ResourceManager 日志中搜索的输出，因此缺少一些行。条目：%L1，其中 %L2 条与调度有关。</translation>
    </message>
    <message>
        <source>A ResourceManager log of Hadoop %3. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>Hadoop %3 的 ResourceManager 日志。条目：%L1，其中 %L2 条与调度有关。</translation>
    </message>
    <message>
        <source>An excerpt of a ResourceManager log. Records: %L1, of which %L2 tell of scheduling.</source>
        <translation>ResourceManager 日志的片段。条目：%L1，其中 %L2 条与调度有关。</translation>
    </message>
    <message>
        <source>Its %L1 rows were grouped into %L2 rounds by the line numbers of the search. By time alone there would be %L3, since the ResourceManager stalled in the middle of some.</source>
        <translation>其 %L1 行按搜索结果的行号归为 %L2 轮。若只按时间则是 %L3 轮，因为 ResourceManager 在某些轮次中途发生了停顿。</translation>
    </message>
    <message>
        <source>The amounts are missing from %L1 of its %L2 rows: everything between &lt; and &gt; was lost, as happens when a log is pasted into a web page. Only times, queues and NORM are left of them.</source>
        <translation>其 %L2 行中有 %L1 行缺少数值：&lt; 和 &gt; 之间的内容都丢失了，把日志粘贴到网页中时就会这样。只剩下时间、队列和 NORM。</translation>
    </message>
    <message>
        <source>NORM is NaN in %L1 of its %L2 rows. That is no error: Hadoop 2 starts each queue&apos;s weight as NaN, and sets it only if the queue wants more while there is something to share.</source>
        <translation>其 %L2 行中有 %L1 行的 NORM 为 NaN。这不是错误：Hadoop 2 把每个队列的权重初始化为 NaN，只有队列需要更多资源且有资源可分时才会设置。</translation>
    </message>
    <message>
        <source>Containers recovered from their nodes after a restart: %L1.</source>
        <translation>重启后从节点恢复的容器：%L1。</translation>
    </message>
    <message>
        <source>Where it does not say which of an application&apos;s reservations ended, the oldest is taken. Such cases: %L1.</source>
        <translation>未说明应用的哪个预留结束时，按最早的计。此类情况：%L1。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Run a scheduler script and print the decisions.</source>
        <translation>运行调度器脚本并输出决策。</translation>
    </message>
    <message>
        <source>Subcommands, which need no display:
%1

&quot;yarnscope SUBCOMMAND --help&quot; describes one. &quot;yarnscope --version&quot; prints the version.</source>
        <translation>子命令（无需图形界面）：
%1

“yarnscope SUBCOMMAND --help”显示子命令的说明。“yarnscope --version”显示版本。</translation>
    </message>
    <message>
        <source>Open the console for Hadoop YARN&apos;s Capacity Scheduler.</source>
        <translation>打开 Hadoop YARN Capacity Scheduler 的控制台。</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Run a simulation to its end and print a summary.</source>
        <translation>将模拟运行到结束并输出摘要。</translation>
    </message>
    <message>
        <source>Show what a configuration means, and what looks wrong.</source>
        <translation>显示配置的含义及可疑之处。</translation>
    </message>
    <message>
        <source>%1: The picture cannot be written: %2</source>
        <translation>%1：无法写入图片：%2</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use --screenshot, or a subcommand such as simulate.</source>
        <translation>没有可用于打开窗口的显示环境。请使用 --screenshot，或 simulate 等子命令。</translation>
    </message>
    <message>
        <source>Say why applications wait, and what would help.</source>
        <translation>说明应用为何等待，以及怎样解决。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a subcommand.</source>
        <translation>“%1”既不是文件也不是子命令。</translation>
    </message>
    <message>
        <source>Merge logs, saved replies and configurations into a recording.</source>
        <translation>将日志、保存的响应和配置合并为记录文件。</translation>
    </message>
    <message>
        <source>List the preemption rounds, or print one step by step.</source>
        <translation>列出抢占轮次，或逐步输出其中一轮。</translation>
    </message>
    <message>
        <source>Show what other settings, nodes or work would have done.</source>
        <translation>显示换用其他配置、节点或作业会有什么结果。</translation>
    </message>
    <message>
        <source>Test the connection to a cluster, and save it.</source>
        <translation>测试并保存到集群的连接。</translation>
    </message>
    <message>
        <source>Record a live cluster.</source>
        <translation>记录在线集群。</translation>
    </message>
    <message>
        <source>Nothing in this run matches “%1”.</source>
        <translation>本次运行中没有与“%1”匹配的内容。</translation>
    </message>
    <message>
        <source>This needs a cluster&apos;s address, or a saved cluster&apos;s name.</source>
        <translation>此项需要集群地址或已保存集群的名称。</translation>
    </message>
    <message>
        <source>A cluster is watched as it is, without the options of a simulation.</source>
        <translation>集群只能按原样观察，不能使用模拟的选项。</translation>
    </message>
    <message>
        <source>Logs, saved replies, scenarios, configurations and traces, one recording, or a cluster&apos;s addresses or saved name.</source>
        <translation>日志、保存的响应、场景、配置和负载轨迹，或一个记录文件，或集群的地址或已保存的名称。</translation>
    </message>
    <message>
        <source>The zone of a log&apos;s times, if it cannot be worked out.</source>
        <translation>日志的时区（无法自动确定时使用）。</translation>
    </message>
    <message>
        <source>Write a table, a part or a scenario of a recording.</source>
        <translation>写出记录的表格、片段或场景。</translation>
    </message>
    <message>
        <source>The subcommand “%1” must be the first word.</source>
        <translation>子命令“%1”必须写在最前面。</translation>
    </message>
</context>
<context>
    <name>MetricsModel</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>MissingNodes</name>
    <message>
        <source>The nodes are in /ws/v1/cluster/nodes.</source>
        <translation>节点在 /ws/v1/cluster/nodes 中。</translation>
    </message>
</context>
<context>
    <name>MissingQueues</name>
    <message>
        <source>The queues and their settings are in /ws/v1/cluster/scheduler.</source>
        <translation>队列及其配置在 /ws/v1/cluster/scheduler 中。</translation>
    </message>
</context>
<context>
    <name>MissingWork</name>
    <message>
        <source>Containers are in the Timeline server&apos;s YARN_CONTAINER entities, and in Application History under each attempt.</source>
        <translation>容器信息在 Timeline 服务器的 YARN_CONTAINER 实体中，也在 Application History 的各次尝试下。</translation>
    </message>
    <message>
        <source>Queues, users and names are in the Timeline server&apos;s YARN_APPLICATION entities, and in /ws/v1/cluster/apps.</source>
        <translation>队列、用户和名称在 Timeline 服务器的 YARN_APPLICATION 实体中，也在 /ws/v1/cluster/apps 中。</translation>
    </message>
    <message>
        <source>Running containers are in /ws/v1/cluster/apps/{application}/appattempts/{attempt}/containers, from Hadoop 2.9.</source>
        <translation>自 Hadoop 2.9 起，运行中的容器在 /ws/v1/cluster/apps/{application}/appattempts/{attempt}/containers 中。</translation>
    </message>
</context>
<context>
    <name>NodeMap</name>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned</source>
        <translation>
            <numerusform>%Ln 个容器被警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) lost</source>
        <translation>
            <numerusform>%Ln 个节点丢失</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>Observer</name>
    <message>
        <source>No file covers this time.</source>
        <translation>没有文件涵盖这段时间。</translation>
    </message>
    <message>
        <source>Where no reply tells what applications ask for, pending demand is a lower bound, inferred from later allocations.</source>
        <translation>没有响应说明应用的请求时，待分配需求是由之后的分配推断出的下限。</translation>
    </message>
    <message>
        <source>Where no reply tells them, guarantees and maximums are worked out from the settings and the nodes.</source>
        <translation>没有响应给出保障量和最大容量时，根据配置和节点推算。</translation>
    </message>
    <message>
        <source>These queues are named without their parents, so their place in the tree is a guess: %1.</source>
        <translation>这些队列未给出父队列，因此它们在树中的位置是猜测的：%1。</translation>
    </message>
    <message>
        <source>What carries no time is shown at the end of the recording.</source>
        <translation>不带时间的内容显示在记录的末尾。</translation>
    </message>
    <message>
        <source>There is no room for the resource type %1, so it is left out.</source>
        <translation>无法再容纳资源类型 %1，已略过。</translation>
    </message>
    <message>
        <source>The engine does not accept these settings, so it explains nothing. The next note says why.</source>
        <translation>引擎不接受这些配置，因此不提供解释。原因见下一条提示。</translation>
    </message>
    <message>
        <source>capacity-scheduler.xml and yarn-site.xml, for the queues&apos; guarantees and for explanations.</source>
        <translation>capacity-scheduler.xml 和 yarn-site.xml，用于得到队列的保障量和解释。</translation>
    </message>
    <message>
        <source>The size of the cluster: a reply of /ws/v1/cluster/nodes, or --nodes.</source>
        <translation>集群规模：/ws/v1/cluster/nodes 的响应，或 --nodes。</translation>
    </message>
    <message>
        <source>The ResourceManager&apos;s whole log, for every container with its locality, and for reservations and kills.</source>
        <translation>ResourceManager 的完整日志，用于得到每个容器及其本地性，以及预留和终止。</translation>
    </message>
    <message>
        <source>A reply of /ws/v1/cluster/apps from the time in question, for what applications really ask for.</source>
        <translation>相关时段内 /ws/v1/cluster/apps 的响应，用于得到应用的真实请求。</translation>
    </message>
    <message>
        <source>The log begins in mid-run, so containers that it never mentions are missing from the usage.</source>
        <translation>日志从运行中途开始，因此其中从未提及的容器未计入用量。</translation>
    </message>
    <message>
        <source>Explanations use an estimate of that demand, which may be too high or too low.</source>
        <translation>解释使用的是对该需求的估计，可能偏高或偏低。</translation>
    </message>
    <message>
        <source>Applications: %L1.</source>
        <translation>应用：%L1。</translation>
    </message>
    <message>
        <source>Containers: %L1.</source>
        <translation>容器：%L1。</translation>
    </message>
    <message>
        <source>Reservations: %L1.</source>
        <translation>预留：%L1。</translation>
    </message>
    <message>
        <source>Queues below root: %L1.</source>
        <translation>root 之下的队列：%L1。</translation>
    </message>
    <message>
        <source>Nodes: %L1.</source>
        <translation>节点：%L1。</translation>
    </message>
    <message>
        <source>Containers killed by preemption: %L1.</source>
        <translation>被抢占终止的容器：%L1。</translation>
    </message>
    <message>
        <source>Warnings of preemption: %L1.</source>
        <translation>抢占警告：%L1。</translation>
    </message>
    <message>
        <source>Preemption rounds with Hadoop&apos;s own table: %L1.</source>
        <translation>带有 Hadoop 原始表格的抢占轮次：%L1。</translation>
    </message>
    <message>
        <source>Restarts and failovers of the ResourceManager: %L1.</source>
        <translation>ResourceManager 重启和故障转移：%L1。</translation>
    </message>
    <message>
        <source>Containers recovered after them: %L1.</source>
        <translation>其后恢复的容器：%L1。</translation>
    </message>
    <message>
        <source>Containers whose allocation is not in these sources: %L1. They are drawn from when they must have been running.</source>
        <translation>这些数据源中没有分配记录的容器：%L1。从可以确定其在运行的时刻开始绘制。</translation>
    </message>
    <message>
        <source>Containers whose end is not in these sources: %L1. They are drawn until their application ended or their node came back without them.</source>
        <translation>这些数据源中没有结束记录的容器：%L1。绘制到其应用结束，或其节点恢复时已不含它们为止。</translation>
    </message>
    <message>
        <source>Containers of unknown size: %L1. The charts leave them out.</source>
        <translation>大小未知的容器：%L1。图表中不计入。</translation>
    </message>
    <message>
        <source>Kills that no source states, but that follow from Hadoop&apos;s counters: %L1.</source>
        <translation>数据源未明示、但可由 Hadoop 计数器推出的终止：%L1。</translation>
    </message>
    <message>
        <source>Applications whose queue is not named: %L1. They are shown in a queue of their own.</source>
        <translation>未给出队列的应用：%L1。它们显示在一个单独的队列中。</translation>
    </message>
    <message>
        <source>Nodes that no source names, added to make up --nodes: %L1.</source>
        <translation>数据源未提及、为凑足 --nodes 而添加的节点：%L1。</translation>
    </message>
</context>
<context>
    <name>ObstacleWords</name>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vcore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 waits for %Ln container(s) of %3.</source>
        <translation>
            <numerusform>%2 中的 %1 在等待 %Ln 个 %3 的容器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It asks for %Ln container(s) of %1.</source>
        <translation>
            <numerusform>它请求 %Ln 个 %1 的容器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %Ln application(s), and max-parallel-apps allows %2.</source>
        <translation>
            <numerusform>%1 已在运行 %Ln 个应用，而 max-parallel-apps 只允许 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already runs %Ln application(s), and its max-parallel-apps is %2.</source>
        <translation>
            <numerusform>%1 已在运行 %Ln 个应用，而其 max-parallel-apps 为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the shared partition “%1”, but masters may not borrow.</source>
        <translation>
            <numerusform>共享分区“%1”中有 %Ln 个节点放得下它，但 AM 不能借用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) without a label, but it asks for the partition “%1”.</source>
        <translation>
            <numerusform>有 %Ln 个无标签节点放得下它，但它请求的是分区“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s) of the partition “%1”, but it does not ask for that label.</source>
        <translation>
            <numerusform>分区“%1”中有 %Ln 个节点放得下它，但它没有请求该标签。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), all reserved for other requests.</source>
        <translation>
            <numerusform>有 %Ln 个节点放得下它，但都已为其他请求预留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. %2 is free in all, but at most %3 on any one of %Ln node(s).</source>
        <translation>
            <numerusform>它需要单个节点上有 %1。总共空闲 %2，但 %Ln 个节点中任何一个最多只有 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs %1 on one node. Enough is free in all, but none of %Ln node(s) has all of that.</source>
        <translation>
            <numerusform>它需要单个节点上有 %1。空闲总量足够，但 %Ln 个节点中没有一个能全部满足。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has reserved %Ln node(s).</source>
        <translation>
            <numerusform>它已预留 %Ln 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) come before it in %1. The first is %2, which wants %3 more.</source>
        <translation>
            <numerusform>%1 中有 %Ln 个应用排在它前面。第一个是 %2，还需要 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on another node, but it has reserved %Ln node(s) and takes no other, because reservations-continue-look-all-nodes is off.</source>
        <translation>
            <numerusform>另一个节点放得下它，但它已预留 %Ln 个节点且不接受其他节点，因为 reservations-continue-look-all-nodes 已关闭。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would fit on %Ln node(s), but keeps off the nodes on which an earlier master of it failed.</source>
        <translation>
            <numerusform>有 %Ln 个节点放得下它，但它会避开之前 AM 失败过的节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may borrow a node of a shared partition once it has missed %1 offers. It has missed %Ln.</source>
        <translation>
            <numerusform>错过 %1 次调度机会后，它才能借用共享分区的节点。目前已错过 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It waits for a host that it prefers. It has passed up %Ln node(s), and takes any after %1.</source>
        <translation>
            <numerusform>它在等待偏好的主机。已放弃 %Ln 个节点，满 %1 个后将接受任意节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its later request for %Ln container(s) of %1 would fit, but is not tried before this one is served.</source>
        <translation>
            <numerusform>它之后对 %Ln 个 %1 容器的请求放得下，但要等当前请求满足后才会尝试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and %Ln container(s) for others come first.</source>
        <translation>
            <numerusform>有空间给它，但节点每次心跳分配的容器数有限，而其他应用的 %Ln 个容器排在前面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit is this user&apos;s share, %1, of the %2 held by the %Ln user(s) with requests, rounded up.</source>
        <translation>
            <numerusform>上限是该用户的份额 %1 乘以 %Ln 个有请求的用户所占用的 %2，向上取整。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not count %Ln user(s) whose applications all wait on a master limit.</source>
        <translation>
            <numerusform>其中不计入所有应用都因 AM 上限而等待的 %Ln 个用户。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no usable nodes.</source>
        <translation>集群没有可用节点。</translation>
    </message>
    <message>
        <source>No limit holds it now, but %1 looks at waiting applications only when an application or a node comes or goes.</source>
        <translation>现在已没有上限阻挡它，但 %1 只在有应用或节点加入或离开时才检查等待中的应用。</translation>
    </message>
    <message>
        <source>Masters in %1 hold %2. With this one&apos;s %3 that makes %4, over the master limit of %5.</source>
        <translation>%1 中的 AM 占用 %2。加上这个 AM 的 %3 共 %4，超过 AM 上限 %5。</translation>
    </message>
    <message>
        <source>The masters of %1 in %2 hold %3. With this one&apos;s %4 that makes %5, over the %6 allowed to one user.</source>
        <translation>%1 在 %2 中的 AM 占用 %3。加上这个 AM 的 %4 共 %5，超过单个用户允许的 %6。</translation>
    </message>
    <message>
        <source>%1 holds %2 in %3, over the user limit of %4.</source>
        <translation>%1 在 %3 中占用 %2，超过用户上限 %4。</translation>
    </message>
    <message>
        <source>It can never fit in %1: it needs %2, and the queue&apos;s maximum is %3.</source>
        <translation>它在 %1 中永远放不下：它需要 %2，而队列的最大容量是 %3。</translation>
    </message>
    <message>
        <source>%1 holds %2. With %3 more that makes %4, over its maximum of %5.</source>
        <translation>%1 占用 %2。再加 %3 共 %4，超过其最大容量 %5。</translation>
    </message>
    <message>
        <source>%1 may use the partition “%2”, but has no capacity in it.</source>
        <translation>%1 可以使用分区“%2”，但在其中没有容量。</translation>
    </message>
    <message>
        <source>%1 may not use the partition “%2”.</source>
        <translation>%1 无权使用分区“%2”。</translation>
    </message>
    <message>
        <source>Every node has a label that it may not use.</source>
        <translation>每个节点都带有它无权使用的标签。</translation>
    </message>
    <message>
        <source>The partition “%1” has no nodes.</source>
        <translation>分区“%1”没有节点。</translation>
    </message>
    <message>
        <source>It can never fit: it needs %1, and no node is large enough. The largest has %2.</source>
        <translation>它永远放不下：它需要 %1，而没有节点足够大。最大的节点有 %2。</translation>
    </message>
    <message>
        <source>It can never fit: no one node has all of %1.</source>
        <translation>它永远放不下：没有任何一个节点能提供全部 %1。</translation>
    </message>
    <message>
        <source>It would fit on a node, but reservations of %1 count as used. That leaves %2 for %3, and it needs %4.</source>
        <translation>有节点放得下它，但 %1 的预留计为已用。这样 %3 只剩 %2，而它需要 %4。</translation>
    </message>
    <message>
        <source>The cluster is full: it needs %1, and %2 is free in all.</source>
        <translation>集群已满：它需要 %1，而总共只空闲 %2。</translation>
    </message>
    <message>
        <source>The partition “%1” is full: it needs %2, and %3 is free in all.</source>
        <translation>分区“%1”已满：它需要 %2，而总共只空闲 %3。</translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which wants %3 more.</source>
        <translation>%1 先得到资源，其中的 %2 还需要 %3。</translation>
    </message>
    <message>
        <source>%1 comes before it in %2 and needs %3, but the queue has room for %4. Until that fits, nobody behind it is served.</source>
        <translation>%1 在 %2 中排在它前面，需要 %3，但队列只剩 %4 的空间。在放得下之前，后面的应用都得不到资源。</translation>
    </message>
    <message>
        <source>%1 is served first, for %2, which needs %3. The %4 that is free for that queue is kept from the queues behind it.</source>
        <translation>%1 先得到资源，其中的 %2 需要 %3。该队列可用的 %4 不会分给排在后面的队列。</translation>
    </message>
    <message>
        <source>%1 comes before it in %2, and wants %3 more.</source>
        <translation>%1 在 %2 中排在它前面，还需要 %3。</translation>
    </message>
    <message>
        <source>The ResourceManager has restarted, and schedules nothing for another %1.</source>
        <translation>ResourceManager 刚重启，在接下来的 %1内不做调度。</translation>
    </message>
    <message>
        <source>It insists on its hosts or racks, and none of them can take it.</source>
        <translation>它坚持使用指定的主机或机架，而它们都容纳不下。</translation>
    </message>
    <message>
        <source>There is room for it, but a node hands out only so many containers a heartbeat, and others come first.</source>
        <translation>有空间给它，但节点每次心跳分配的容器数有限，而其他应用排在前面。</translation>
    </message>
    <message>
        <source>Nothing holds it back: it gets containers as nodes heartbeat.</source>
        <translation>没有任何阻碍：它会随节点心跳获得容器。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The limit is %1 of the %2 that the queue can reach, rounded up.</source>
        <translation>上限是队列可达的 %2 的 %1，向上取整。</translation>
    </message>
    <message>
        <source>One user&apos;s masters may hold %1 of the queue&apos;s guarantee of %2, rounded up.</source>
        <translation>单个用户的 AM 最多占用队列保障量 %2 的 %1，向上取整。</translation>
    </message>
    <message>
        <source>The maximum is %1 of its parent&apos;s %2.</source>
        <translation>最大容量是父队列 %2 的 %1。</translation>
    </message>
    <message>
        <source>The limit is the queue&apos;s guarantee of %1 times a user-limit-factor of %2.</source>
        <translation>上限是队列的保障量 %1 乘以 user-limit-factor %2。</translation>
    </message>
    <message>
        <source>The limit is the minimum-user-limit-percent, %1, of %2.</source>
        <translation>上限是 %2 乘以 minimum-user-limit-percent（%1）。</translation>
    </message>
    <message>
        <source>Smaller masters are rounded up to the minimum allocation of %1.</source>
        <translation>更小的 AM 会向上取整到最小分配量 %1。</translation>
    </message>
    <message>
        <source>Only memory is compared.</source>
        <translation>只比较内存。</translation>
    </message>
    <message>
        <source>No usable nodes</source>
        <translation>没有可用节点</translation>
    </message>
    <message>
        <source>Parallel limit: %1 of %2 run</source>
        <translation>并行上限：已运行 %1/%2</translation>
    </message>
    <message>
        <source>Master limit: %1 + %2 is over %3</source>
        <translation>AM 上限：%1 + %2 超过 %3</translation>
    </message>
    <message>
        <source>User&apos;s master limit: %1 + %2 is over %3</source>
        <translation>用户 AM 上限：%1 + %2 超过 %3</translation>
    </message>
    <message>
        <source>Not looked at since its limit rose</source>
        <translation>上限提高后尚未重新检查</translation>
    </message>
    <message>
        <source>No nodes without a label</source>
        <translation>没有无标签节点</translation>
    </message>
    <message>
        <source>No nodes in “%1”</source>
        <translation>“%1”中没有节点</translation>
    </message>
    <message>
        <source>No access to “%1”</source>
        <translation>无权使用“%1”</translation>
    </message>
    <message>
        <source>No capacity in “%1”</source>
        <translation>在“%1”中没有容量</translation>
    </message>
    <message>
        <source>Can never fit: no node has %1</source>
        <translation>永远放不下：没有节点有 %1</translation>
    </message>
    <message>
        <source>User limit: %1 is over %2</source>
        <translation>用户上限：%1 超过 %2</translation>
    </message>
    <message>
        <source>Cluster full: needs %1, %2 free</source>
        <translation>集群已满：需要 %1，空闲 %2</translation>
    </message>
    <message>
        <source>Partition full: needs %1, %2 free</source>
        <translation>分区已满：需要 %1，空闲 %2</translation>
    </message>
    <message>
        <source>Does not fit now: needs %1 on one node</source>
        <translation>目前放不下：需要单个节点上有 %1</translation>
    </message>
    <message>
        <source>Behind %1</source>
        <translation>排在 %1 之后</translation>
    </message>
    <message>
        <source>The room is reserved</source>
        <translation>空间已被预留</translation>
    </message>
    <message>
        <source>Waits for its reserved node</source>
        <translation>等待其预留的节点</translation>
    </message>
    <message>
        <source>The ResourceManager is recovering</source>
        <translation>ResourceManager 正在恢复</translation>
    </message>
    <message>
        <source>Avoids the nodes that have room</source>
        <translation>避开了有空间的节点</translation>
    </message>
    <message>
        <source>Borrowing delay: %1 of %2 offers</source>
        <translation>借用延迟：%1/%2 次机会</translation>
    </message>
    <message>
        <source>Insists on its hosts</source>
        <translation>坚持使用指定主机</translation>
    </message>
    <message>
        <source>Locality delay: %1 of %2 offers</source>
        <translation>本地性延迟：%1/%2 次机会</translation>
    </message>
    <message>
        <source>There is room; others come first</source>
        <translation>有空间，但其他应用在前</translation>
    </message>
    <message>
        <source>Served as nodes heartbeat</source>
        <translation>随节点心跳获得资源</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 in %2 waits for its master of %3.</source>
        <translation>%2 中的 %1 在等待其 %3 的 AM。</translation>
    </message>
    <message>
        <source>It asks for its master of %1.</source>
        <translation>它在请求其 %1 的 AM。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>an application and what it holds</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Most is held by %1.</source>
        <translation>占用最多的是 %1。</translation>
    </message>
    <message>
        <source>Hadoop has dropped its record of %1 in %2, and serves that user no more until another application comes.</source>
        <translation>Hadoop 已丢弃 %2 中 %1 的用户记录，在有新应用到来之前不再为该用户分配资源。</translation>
    </message>
    <message>
        <source>It would fit in the shared partition “%1”, but %2 has borrowed %3 there, over the user limit of %4.</source>
        <translation>共享分区“%1”放得下它，但 %2 已在那里借用 %3，超过用户上限 %4。</translation>
    </message>
    <message>
        <source>%1 holds %2. By dominant share, that counts as full against the %3 that it may hold.</source>
        <translation>%1 占用 %2。按主导份额计，相对于允许占用的 %3 已算占满。</translation>
    </message>
    <message>
        <source>Maximum: %1 + %2 is over %3</source>
        <translation>最大容量：%1 + %2 超过 %3</translation>
    </message>
</context>
<context>
    <name>OnlyRounds</name>
    <message>
        <source>This log holds only preemption rounds. The Debug layout shows them.</source>
        <translation>此日志只包含抢占轮次。可在“调试”布局中查看。</translation>
    </message>
    <message>
        <source>This log holds only preemption rounds, and their amounts are missing. The Debug layout shows what is left.</source>
        <translation>此日志只包含抢占轮次，且缺少数值。可在“调试”布局中查看剩余内容。</translation>
    </message>
</context>
<context>
    <name>PickingText</name>
    <message>
        <source>Choose containers</source>
        <translation>选择容器</translation>
    </message>
    <message numerus="yes">
        <source>%Ln chosen, %1</source>
        <translation>
            <numerusform>选中 %Ln 个，%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round chooses %Ln container(s) holding %1, which leaves %2 of its budget.</source>
        <translation>
            <numerusform>本轮选中 %Ln 个容器，共占 %1，预算还剩 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Passed over: %1 (%2)</source>
        <translation>已跳过：%1（%2）</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>%1 · %2 on %3 · priority %4 · %5 old</source>
        <translation>%1 · %3 上的 %2 · 优先级 %4 · 已存在 %5</translation>
    </message>
    <message>
        <source>The reservation then lacks %1, and %2 of the budget is left.</source>
        <translation>此后该预留还缺 %1，预算还剩 %2。</translation>
    </message>
    <message>
        <source>That leaves %1 of the target and %2 of the budget.</source>
        <translation>目标还剩 %1，预算还剩 %2。</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4, whose queue %5 has the higher priority and has reserved %6 there.</source>
        <translation>本轮选中 %1（%2），以便为 %4 清理 %3；其队列 %5 优先级更高，并已在那里预留 %6。</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) to clear %3 for %4 in %5, which has reserved %6 there.</source>
        <translation>本轮选中 %1（%2），以便为 %5 中的 %4 清理 %3，后者上有它预留的 %6。</translation>
    </message>
    <message>
        <source>Reservations go first, so that of %1 on %2 counts %3 towards what %4 must give up.</source>
        <translation>预留最先回收，因此 %1 在 %2 上的预留以 %3 计入 %4 应让出的量。</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) because it only borrows %3, and borrowers go first.</source>
        <translation>本轮选中 %1（%2），因为它只是借用 %3，而借用者最先回收。</translation>
    </message>
    <message>
        <source>The round chooses %1 (%2) although it is a master, because %3 still owes %4 after all its other containers.</source>
        <translation>尽管 %1（%2）是 AM，本轮仍选中它，因为 %3 交出其他所有容器后仍应还 %4。</translation>
    </message>
    <message>
        <source>With %4 still owed inside %3, the round chooses %1 (%2): its application ranks last of those that owe, and loses its least urgent, newest containers first.</source>
        <translation>%3 内部还应还 %4，本轮选中 %1（%2）：其应用在应还者中排名最后，并且先失去最不紧急、最新的容器。</translation>
    </message>
    <message>
        <source>With %4 still to take from %3, the round chooses %1 (%2): the application served last loses first, starting with its least urgent, newest containers.</source>
        <translation>还需从 %3 回收 %4，本轮选中 %1（%2）：最后得到服务的应用最先失去资源，从最不紧急、最新的容器开始。</translation>
    </message>
    <message>
        <source>Warn or kill</source>
        <translation>警告或终止</translation>
    </message>
    <message>
        <source>%1 warned, %2 killable</source>
        <translation>警告 %1，可终止 %2</translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation>警告 %1，终止 %2</translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and makes %3 killable.</source>
        <translation>在选中的容器中，本轮警告 %1 个，让 %2 个继续等待，并将 %3 个标为可终止。</translation>
    </message>
    <message>
        <source>Of the containers that it chose, the round warns %1, leaves %2 waiting and kills %3.</source>
        <translation>在选中的容器中，本轮警告 %1 个，让 %2 个继续等待，并终止 %3 个。</translation>
    </message>
    <message numerus="yes">
        <source>It cancels %Ln reservation(s).</source>
        <translation>
            <numerusform>它取消了 %Ln 个预留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln reservation(s).</source>
        <translation>
            <numerusform>它移动了 %Ln 个预留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forgets %Ln old warning(s).</source>
        <translation>
            <numerusform>它清除了 %Ln 条旧警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>The round warns %1, which dies if a round chooses it again after %2.</source>
        <translation>本轮警告 %1；如果 %2后再被某一轮选中，它就会被终止。</translation>
    </message>
    <message>
        <source>The round leaves %1 waiting: it was warned %2 ago, and has %3 left.</source>
        <translation>本轮让 %1 继续等待：它在 %2前被警告，还剩 %3。</translation>
    </message>
    <message>
        <source>The round kills %1: it was warned %2 ago, and the wait of %3 is over.</source>
        <translation>本轮终止 %1：它在 %2前被警告，%3的等待期已过。</translation>
    </message>
    <message>
        <source>Warned %2 ago, %1 becomes killable, and dies once a queue below its guarantee needs its node.</source>
        <translation>%1 在 %2前被警告，现在变为可终止；一旦有低于保障量的队列需要其节点，它就会被终止。</translation>
    </message>
    <message>
        <source>The round cancels the reservation of %1 for %2 on %3 at once.</source>
        <translation>本轮立即取消 %1 在 %3 上对 %2 的预留。</translation>
    </message>
    <message>
        <source>The round moves the reservation of %1 for %2 to %3, which can be cleared.</source>
        <translation>本轮把 %1 对 %2 的预留移到可以清理的 %3 上。</translation>
    </message>
    <message>
        <source>The round spares %1: its warning is %2 old, and one is kept for only %3.</source>
        <translation>本轮放过 %1：其警告已有 %2，而警告只保留 %3。</translation>
    </message>
    <message>
        <source>%1 · %2 on %3</source>
        <translation>%1 · %3 上的 %2</translation>
    </message>
    <message>
        <source>Hadoop lists it under the record of its reservation, so its master is not told, and it does not die.</source>
        <translation>Hadoop 把它记在其预留的记录下，因此其 AM 不会收到通知，它也不会被终止。</translation>
    </message>
    <message>
        <source>No node is reserved, so none is cleared.</source>
        <translation>没有节点被预留，因此无需清理。</translation>
    </message>
    <message>
        <source>Nothing is asked of any queue, so no container is looked at.</source>
        <translation>没有队列需要让出资源，因此不检查任何容器。</translation>
    </message>
    <message>
        <source>Only masters are left, and none of them is taken.</source>
        <translation>只剩下 AM，它们都不会被回收。</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation>%1 #%2</translation>
    </message>
</context>
<context>
    <name>PictureMaker</name>
    <message>
        <source>guarantee</source>
        <translation>保障量</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>dead zone</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>untouchable</source>
        <translation>不可抢占</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>may be taken</source>
        <translation>可回收</translation>
    </message>
    <message>
        <source>NORM %1</source>
        <translation>NORM %1</translation>
    </message>
    <message>
        <source>in no pass</source>
        <translation>未参与任何一遍</translation>
    </message>
    <message>
        <source>owed</source>
        <translation>应还</translation>
    </message>
    <message>
        <source>%1 used, %2 pending</source>
        <translation>已用 %1，待分配 %2</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>%1 cannot be written: only charts are saved as SVG. Choose PNG.</source>
        <translation>无法写入 %1：只有图表可以保存为 SVG。请选择 PNG。</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>%1 cannot be written: the picture is empty.</source>
        <translation>无法写入 %1：图片为空。</translation>
    </message>
    <message>
        <source>The picture cannot be written: %1.</source>
        <translation>无法写入图片：%1。</translation>
    </message>
</context>
<context>
    <name>PrintoutMaker</name>
    <message>
        <source>The coming round, number %1: %2</source>
        <translation>下一轮（第 %1 轮）：%2</translation>
    </message>
    <message>
        <source>%1, of %2 in %3</source>
        <translation>%1，属于 %3 中的 %2</translation>
    </message>
    <message>
        <source>  Reconstructed: %1</source>
        <translation>  重建：%1</translation>
    </message>
    <message>
        <source>No preemption round has run.</source>
        <translation>尚未运行过抢占轮次。</translation>
    </message>
    <message>
        <source>The recording has no rounds, warnings or kills.</source>
        <translation>记录中没有轮次、警告或终止。</translation>
    </message>
    <message>
        <source>Rounds that Hadoop did not log are known only from their warnings and kills.</source>
        <translation>Hadoop 未写入日志的轮次只能通过其警告和终止得知。</translation>
    </message>
    <message>
        <source>Amounts are missing from the tables that Hadoop logged. --round N shows what is left of one.</source>
        <translation>Hadoop 日志中的表格缺少数值。--round N 可显示某一轮剩余的内容。</translation>
    </message>
    <message>
        <source>The reasons are reconstructed: our engine runs on what was observed.</source>
        <translation>原因是重建的：我们的引擎基于观测数据运行。</translation>
    </message>
    <message>
        <source>--all lists each round, and --round N shows its steps.</source>
        <translation>--all 列出每一轮，--round N 显示其步骤。</translation>
    </message>
    <message>
        <source>--all lists each round with the NORM that Hadoop logged.</source>
        <translation>--all 列出每一轮及 Hadoop 记录的 NORM。</translation>
    </message>
</context>
<context>
    <name>QuestionOptions</name>
    <message>
        <source>Fork at this time, and not at the start.</source>
        <translation>在此时间分叉，而不是从头开始。</translation>
    </message>
    <message>
        <source>Change a Hadoop property. An empty value unsets it.</source>
        <translation>更改一个 Hadoop 属性。空值表示取消设置。</translation>
    </message>
    <message>
        <source>Try each value, and with several keys each combination.</source>
        <translation>逐个尝试各值；有多个键时尝试每种组合。</translation>
    </message>
    <message>
        <source>Change to the settings of this configuration file.</source>
        <translation>改用此配置文件中的配置。</translation>
    </message>
    <message>
        <source>Add nodes: COUNTxMEMORY,VCORES, perhaps with @PARTITION.</source>
        <translation>添加节点：COUNTxMEMORY,VCORES，可附加 @PARTITION。</translation>
    </message>
    <message>
        <source>Remove the last N nodes, or those named.</source>
        <translation>移除最后 N 个节点，或指定名称的节点。</translation>
    </message>
    <message>
        <source>Add an application, such as queue=adhoc,tasks=50,memory=8GiB,duration=2m.</source>
        <translation>添加一个应用，例如 queue=adhoc,tasks=50,memory=8GiB,duration=2m。</translation>
    </message>
    <message>
        <source>Run so many seeds and give ranges; 5 if durations are guessed.</source>
        <translation>用这么多个种子运行并给出范围；时长为估计值时默认为 5。</translation>
    </message>
    <message>
        <source>Seed the random draws. The default is the scenario&apos;s, or 1.</source>
        <translation>随机数种子。默认取场景中的值，否则为 1。</translation>
    </message>
</context>
<context>
    <name>RebuiltAllocation</name>
    <message>
        <source>The maximum allocation is taken to be the size of the largest container seen.</source>
        <translation>最大分配量按所见最大容器的大小计。</translation>
    </message>
    <message>
        <source>The minimum allocation is taken to be %L1 MiB, since every container seen is a multiple of that.</source>
        <translation>最小分配量按 %L1 MiB 计，因为所见容器都是它的倍数。</translation>
    </message>
</context>
<context>
    <name>RebuiltCalculator</name>
    <message>
        <source>No reply names the resource calculator. The limits count more than memory, so the dominant one is assumed.</source>
        <translation>没有响应给出资源计算器。各上限不只计内存，因此假定为主导资源计算器。</translation>
    </message>
    <message>
        <source>No reply names the resource calculator. No limit counts vcores, so the default one is assumed, which looks at memory alone.</source>
        <translation>没有响应给出资源计算器。没有上限计入 vcore，因此假定为只看内存的默认计算器。</translation>
    </message>
</context>
<context>
    <name>RebuiltPreemption</name>
    <message>
        <source>/conf shows only the preemption settings of yarn-site.xml. Unless a file or a log gives others, the rest are taken to be Hadoop&apos;s defaults.</source>
        <translation>/conf 只显示 yarn-site.xml 中的抢占配置。除非文件或日志另有提供，其余采用 Hadoop 的默认值。</translation>
    </message>
    <message>
        <source>Preemption is on, but the scheduler&apos;s reply does not tell its interval, wait and limits. Unless /conf, a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation>抢占已开启，但调度器的响应不提供其间隔、等待期和限额。除非 /conf、文件或日志提供，否则采用 Hadoop 的默认值。</translation>
    </message>
</context>
<context>
    <name>RebuiltSettings</name>
    <message>
        <source>No reply tells the locality delays, the assignments per heartbeat, asynchronous scheduling, the queue mappings, or the weights of idle users. Unless a file or a log gives them, they are taken to be Hadoop&apos;s defaults.</source>
        <translation>没有响应给出本地性延迟、每次心跳的分配数、异步调度、队列映射或空闲用户的权重。除非文件或日志提供，否则采用 Hadoop 的默认值。</translation>
    </message>
    <message>
        <source>This version does not tell the order of applications or the priorities of queues. First in, first out and equal priorities are assumed.</source>
        <translation>此版本不提供应用的排序策略和队列的优先级。假定为先进先出且优先级相同。</translation>
    </message>
    <message>
        <source>This version does not tell maximum-am-resource-percent. It is estimated from each queue&apos;s limit where the cluster&apos;s size is known, and else taken to be 0.1.</source>
        <translation>此版本不提供 maximum-am-resource-percent。已知集群规模时根据各队列的上限估算，否则按 0.1 计。</translation>
    </message>
    <message>
        <source>capacity-scheduler.xml holds the settings that the replies leave out.</source>
        <translation>capacity-scheduler.xml 包含响应中缺少的配置。</translation>
    </message>
    <message>
        <source>The start-up lines name the queues, but do not give their absolute capacities. Only capacity-scheduler.xml does.</source>
        <translation>启动日志列出了队列，但没有给出其绝对容量。只有 capacity-scheduler.xml 中才有。</translation>
    </message>
</context>
<context>
    <name>Reconstruction</name>
    <message>
        <source>The cluster&apos;s size is known, but not that of each node, so whether a container fits on one is a guess.</source>
        <translation>已知集群规模，但不知道各节点的大小，因此容器能否放入某个节点只是猜测。</translation>
    </message>
    <message>
        <source>This cluster runs the Fair Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation>此集群使用 Fair Scheduler，而引擎遵循 Capacity Scheduler。因此只显示其决策，不作解释。</translation>
    </message>
    <message>
        <source>This cluster runs the FIFO Scheduler, and the engine follows the Capacity Scheduler. So its decisions are shown but not explained.</source>
        <translation>此集群使用 FIFO Scheduler，而引擎遵循 Capacity Scheduler。因此只显示其决策，不作解释。</translation>
    </message>
    <message>
        <source>The queues&apos; settings are not known, so the engine cannot stand in for this cluster. Add its capacity-scheduler.xml.</source>
        <translation>队列的配置未知，因此引擎无法代替此集群。请添加其 capacity-scheduler.xml。</translation>
    </message>
    <message>
        <source>Hadoop&apos;s version is not known. The rules are those of %1.</source>
        <translation>Hadoop 版本未知。采用 %1 的规则。</translation>
    </message>
    <message>
        <source>The cluster runs Hadoop %1. The rules are those of %2.</source>
        <translation>集群运行的是 Hadoop %1。采用 %2 的规则。</translation>
    </message>
    <message>
        <source>Containers were preempted, so the monitor is taken to be on. Add yarn-site.xml for its settings.</source>
        <translation>有容器被抢占，因此视为监控器已开启。请添加 yarn-site.xml 以获得其配置。</translation>
    </message>
    <message>
        <source>Each queue&apos;s demand is the PEN that Hadoop logged, shared among its applications.</source>
        <translation>各队列的需求取 Hadoop 日志中的 PEN，并分摊给其应用。</translation>
    </message>
    <message>
        <source>What applications ask for is not known.</source>
        <translation>应用的请求未知。</translation>
    </message>
    <message>
        <source>The cluster could not be seen at this moment. This is its last known state.</source>
        <translation>此刻未能观测到集群。这是它最后的已知状态。</translation>
    </message>
    <message>
        <source>Demand is estimated from later allocations, so it may be too high or too low.</source>
        <translation>需求根据之后的分配估计，可能偏高或偏低。</translation>
    </message>
    <message>
        <source>Containers of unknown size, taken to be like the others of their application: %L1.</source>
        <translation>大小未知、按同一应用的其他容器计的容器：%L1。</translation>
    </message>
    <message>
        <source>Nodes of unknown size, taken to be like most others: %L1.</source>
        <translation>大小未知、按多数节点计的节点：%L1。</translation>
    </message>
    <message>
        <source>The size of the cluster is not known at this moment, so the engine cannot stand in for it. Choose a moment after its nodes have registered, or import the files again with --nodes or with a saved reply of /ws/v1/cluster/nodes.</source>
        <translation>此时刻的集群规模未知，因此引擎无法代替它。请选择节点注册之后的时刻，或加上 --nodes 或保存的 /ws/v1/cluster/nodes 响应重新导入。</translation>
    </message>
    <message>
        <source>Containers on unknown nodes, put where there is most room: %L1.</source>
        <translation>所在节点未知、被放到空间最多处的容器：%L1。</translation>
    </message>
    <message>
        <source>Waiting masters of unknown size, taken to be the smallest container: %L1.</source>
        <translation>大小未知、按最小容器计的等待中的 AM：%L1。</translation>
    </message>
    <message>
        <source>Applications whose containers are not listed, so that what they hold was spread over the nodes: %L1.</source>
        <translation>未列出容器、其占用量被分摊到各节点的应用：%L1。</translation>
    </message>
    <message>
        <source>Reservations on unknown nodes, put where there is most room: %L1.</source>
        <translation>所在节点未知、被放到空间最多处的预留：%L1。</translation>
    </message>
</context>
<context>
    <name>RecordCommand</name>
    <message>
        <source>The ResourceManagers&apos; addresses, or a saved cluster&apos;s name.</source>
        <translation>各 ResourceManager 的地址，或已保存集群的名称。</translation>
    </message>
    <message>
        <source>The recording. It can be opened while it is written.</source>
        <translation>记录文件。写入期间也可以打开。</translation>
    </message>
    <message>
        <source>Stop after this long, not at Ctrl+C.</source>
        <translation>经过此时长后停止，而不是等到 Ctrl+C。</translation>
    </message>
    <message>
        <source>Forget what is older than this, such as 7d.</source>
        <translation>丢弃早于此时长的内容，例如 7d。</translation>
    </message>
    <message>
        <source>Name the recording with --output.</source>
        <translation>请用 --output 指定记录文件。</translation>
    </message>
    <message>
        <source>Looking back: %1</source>
        <translation>正在回溯：%1</translation>
    </message>
    <message>
        <source>Recorded %1 up to %2 UTC, with %3 requests. In the last minute: %4.</source>
        <translation>已将 %1 记录到 %2 UTC，共 %3 个请求。最近一分钟：%4。</translation>
    </message>
    <message>
        <source>The cluster is seen again at %1 UTC.</source>
        <translation>集群于 %1 UTC 恢复访问。</translation>
    </message>
    <message>
        <source>Recorded up to %1 UTC · %2</source>
        <translation>已记录到 %1 UTC · %2</translation>
    </message>
</context>
<context>
    <name>RecordedText</name>
    <message>
        <source>Hadoop&apos;s table</source>
        <translation>Hadoop 的表格</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>amounts are missing</source>
        <translation>缺少数值</translation>
    </message>
    <message numerus="yes">
        <source>Hadoop logged %Ln row(s) for this round, but all amounts are missing from the file, so only NORM is known.</source>
        <translation>
            <numerusform>Hadoop 为本轮写了 %Ln 行日志，但文件中所有数值都缺失，因此只知道 NORM。</numerusform>
        </translation>
    </message>
    <message>
        <source>NaN is no error. It means that the queue took part in no pass of the sharing: it wanted nothing, or nothing was free.</source>
        <translation>NaN 不是错误。它表示该队列没有参与任何一遍分配：它没有需求，或者没有空闲资源。</translation>
    </message>
    <message>
        <source>A NORM of 1 means that the queue was the only one among its siblings that wanted more.</source>
        <translation>NORM 为 1 表示该队列是同级队列中唯一需要更多资源的。</translation>
    </message>
    <message>
        <source>The log has a queue several times in this round, as old versions print it once for each partition.</source>
        <translation>本轮日志中同一队列出现了多次，因为旧版本会为每个分区各输出一次。</translation>
    </message>
    <message numerus="yes">
        <source>Hadoop selected %Ln container(s).</source>
        <translation>
            <numerusform>Hadoop 选中了 %Ln 个容器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>nothing follows</source>
        <translation>没有后续</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>This round was planned on a copy of the cluster, so nothing follows from it.</source>
        <translation>本轮是在集群的副本上规划的，因此没有后续。</translation>
    </message>
    <message>
        <source>The round warned and killed nothing, so nothing follows from it.</source>
        <translation>本轮没有警告或终止任何容器，因此没有后续。</translation>
    </message>
    <message>
        <source>who got the space</source>
        <translation>空间给了谁</translation>
    </message>
    <message>
        <source>how the warnings ended</source>
        <translation>警告的结局</translation>
    </message>
    <message>
        <source>%1 #%2</source>
        <comment>an application and the number of its container</comment>
        <translation>%1 #%2</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>space to %1</source>
        <translation>空间给了 %1</translation>
    </message>
    <message>
        <source>It was warned in round %1.</source>
        <translation>它在第 %1 轮被警告。</translation>
    </message>
    <message>
        <source>No warning of it is recorded.</source>
        <translation>没有它的警告记录。</translation>
    </message>
    <message>
        <source>still warned</source>
        <translation>仍处于警告中</translation>
    </message>
    <message>
        <source>killed in round %1</source>
        <translation>在第 %1 轮被终止</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>幸免</translation>
    </message>
    <message>
        <source>The recording does not say on which node it ran, and so not who got its space.</source>
        <translation>记录中没有它所在的节点，因此也不知道它的空间给了谁。</translation>
    </message>
    <message>
        <source>When the recording ends, nobody has taken its space on %1.</source>
        <translation>到记录结束时，它在 %1 上的空间仍无人使用。</translation>
    </message>
    <message>
        <source>Nobody took its space on %1 within %2.</source>
        <translation>%2内无人使用它在 %1 上的空间。</translation>
    </message>
    <message>
        <source>Its space on %1 went back to the same application %2 later, as %3.</source>
        <translation>它在 %1 上的空间于 %2后又回到同一应用，成为 %3。</translation>
    </message>
    <message>
        <source>Its space on %1 went to %2 in %3, %4 later.</source>
        <translation>它在 %1 上的空间于 %4后给了 %3 中的 %2。</translation>
    </message>
    <message>
        <source>It was killed in round %1, %2 after its warning.</source>
        <translation>它在第 %1 轮被终止，距警告 %2。</translation>
    </message>
    <message>
        <source>Its warning of %1 is the last that is recorded of it.</source>
        <translation>%1 的警告是关于它的最后一条记录。</translation>
    </message>
    <message>
        <source>It was spared: no round chose it once the wait was over, and the warning lapsed after %1.</source>
        <translation>它幸免了：等待期过后没有轮次再选中它，警告在 %1后失效。</translation>
    </message>
    <message>
        <source>It was not killed: its master gave it back %1 after the warning.</source>
        <translation>它没有被终止：其 AM 在警告 %1后将它归还。</translation>
    </message>
    <message>
        <source>It was not killed: it ended %1 after the warning.</source>
        <translation>它没有被终止：它在警告 %1后自行结束。</translation>
    </message>
    <message numerus="yes">
        <source>In the %Ln row(s) that Hadoop logged, no queue is asked to give anything up.</source>
        <translation>
            <numerusform>在 Hadoop 记录的 %Ln 行中，没有队列需要让出资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop logged that %1 holds %2 against an ideal share of %3, with %4 to take and %5 asked for.</source>
        <translation>Hadoop 的日志显示 %1 占用 %2，理想份额为 %3，应回收 %4，已要求 %5。</translation>
    </message>
    <message numerus="yes">
        <source>Of the space of %Ln killed container(s), that of %1 went to other applications, and that of %2 back to the victim.</source>
        <translation>
            <numerusform>%Ln 个被终止容器的空间中，%1 个给了其他应用，%2 个又回到被抢占者。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of its %Ln warning(s), the recording shows %1 ending in a kill, %2 without one, and %3 still open.</source>
        <translation>
            <numerusform>记录显示，其 %Ln 条警告中 %1 条以终止告终，%2 条没有终止，%3 条尚无结果。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The recording cannot be used: %1.</source>
        <translation>无法使用该记录：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>This is not the name of an ordinary file.</source>
        <translation>这不是普通文件的名称。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>This is not a recording.</source>
        <translation>这不是记录文件。</translation>
    </message>
    <message>
        <source>This is another program&apos;s SQLite database, not a recording.</source>
        <translation>这是其他程序的 SQLite 数据库，不是记录文件。</translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this recording, in format %1. This one reads up to format %2.</source>
        <translation>此记录由更新版本的 yarnscope 以格式 %1 写入。当前版本最高支持格式 %2。</translation>
    </message>
    <message>
        <source>The recording is damaged or cut short.</source>
        <translation>记录文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>This file is already in use as an input or another output, and would be lost.</source>
        <translation>此文件已用作输入或另一个输出，继续操作会使其丢失。</translation>
    </message>
    <message>
        <source>Too much happens at one moment for a recording to hold.</source>
        <translation>同一时刻发生的事件太多，记录无法容纳。</translation>
    </message>
    <message>
        <source>The file cannot be written: the disk is full.</source>
        <translation>无法写入文件：磁盘已满。</translation>
    </message>
    <message>
        <source>This file exists and is not a recording, so it is not replaced. Choose another name.</source>
        <translation>此文件已存在且不是记录文件，因此不会被替换。请换一个名称。</translation>
    </message>
    <message>
        <source>The recording is damaged: its table “%1” is missing or was changed.</source>
        <translation>记录文件已损坏：表“%1”缺失或被更改。</translation>
    </message>
    <message>
        <source>There is not enough memory for this recording.</source>
        <translation>内存不足，无法处理此记录。</translation>
    </message>
    <message>
        <source>Another yarnscope is writing this file. Stop that first, or choose another name.</source>
        <translation>另一个 yarnscope 正在写入此文件。请先停止它，或换一个名称。</translation>
    </message>
    <message>
        <source>The file cannot be written: it has reached a size limit or a quota, or the disk is failing.</source>
        <translation>无法写入文件：已达到大小限制或配额，或磁盘出现故障。</translation>
    </message>
    <message>
        <source>This file is a recording or another database, so it is not replaced. Choose another name.</source>
        <translation>此文件是记录或其他数据库，因此不会被替换。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The queue does not exist.</source>
        <translation>队列不存在。</translation>
    </message>
    <message>
        <source>The queue is a parent, and only leaves take applications.</source>
        <translation>该队列是父队列，而只有叶子队列接受应用。</translation>
    </message>
    <message>
        <source>The queue is stopped.</source>
        <translation>队列已停止。</translation>
    </message>
    <message>
        <source>The cluster already holds as many applications as it may.</source>
        <translation>集群的应用数已达上限。</translation>
    </message>
    <message>
        <source>The queue already holds as many applications as it may.</source>
        <translation>队列的应用数已达上限。</translation>
    </message>
    <message>
        <source>The user already has as many applications in the queue as one may.</source>
        <translation>该用户在队列中的应用数已达上限。</translation>
    </message>
    <message>
        <source>The container is larger than the maximum allocation.</source>
        <translation>容器大于最大分配量。</translation>
    </message>
    <message>
        <source>The queue may not use that partition.</source>
        <translation>队列无权使用该分区。</translation>
    </message>
    <message>
        <source>The user may not submit to the queue.</source>
        <translation>该用户无权向此队列提交。</translation>
    </message>
    <message>
        <source>The ResourceManager refused it.</source>
        <translation>ResourceManager 拒绝了它。</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>A scheduler script, plain or compressed.</source>
        <translation>调度器脚本，可以是压缩的。</translation>
    </message>
    <message>
        <source>Print only how many events of each kind there were.</source>
        <translation>只输出各类事件的数量。</translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>The JSON ends before its brackets close: the reply was cut short.</source>
        <translation>JSON 在括号闭合之前就结束了：响应被截断。</translation>
    </message>
    <message>
        <source>Text follows the end of the JSON.</source>
        <translation>JSON 结束后还有文本。</translation>
    </message>
    <message>
        <source>The reply is not valid UTF-8.</source>
        <translation>响应不是有效的 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break or another control character.</source>
        <translation>这不是有效的 JSON：字符串中含有换行符或其他控制字符。</translation>
    </message>
    <message>
        <source>This is not valid JSON: a comma, colon, quote or bracket is missing or out of place.</source>
        <translation>这不是有效的 JSON：逗号、冒号、引号或括号缺失或位置不对。</translation>
    </message>
    <message>
        <source>This is not valid JSON: a value is missing.</source>
        <translation>这不是有效的 JSON：缺少一个值。</translation>
    </message>
    <message>
        <source>The reply is larger than %1 MiB.</source>
        <translation>响应大于 %1 MiB。</translation>
    </message>
    <message>
        <source>The reply is nested more than %1 deep.</source>
        <translation>响应嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>“%1” must be a number, not “%2”.</source>
        <translation>“%1”必须是数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be true or false, not “%2”.</source>
        <translation>“%1”必须是 true 或 false，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be a time in milliseconds since 1970, not “%2”.</source>
        <translation>“%1”必须是自 1970 年起的毫秒数，而不是“%2”。</translation>
    </message>
    <message>
        <source>A queue has no “queueName”.</source>
        <translation>有一个队列缺少“queueName”。</translation>
    </message>
    <message>
        <source>A queue&apos;s path is longer than %1 characters.</source>
        <translation>有一个队列的路径超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s reply lists no queues.</source>
        <translation>调度器的响应中没有队列。</translation>
    </message>
    <message>
        <source>The XML declares a document type, which no reply of YARN does.</source>
        <translation>此 XML 声明了文档类型，而 YARN 的响应从不这样做。</translation>
    </message>
    <message>
        <source>The XML ends before its elements close: the reply was cut short.</source>
        <translation>XML 在元素闭合之前就结束了：响应被截断。</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>These are the JMX beans of a %1, not of a ResourceManager.</source>
        <translation>这些是 %1 的 JMX bean，不是 ResourceManager 的。</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>响应为空。</translation>
    </message>
    <message>
        <source>This is a standby ResourceManager&apos;s redirection, with no data. Ask the active one.</source>
        <translation>这是备用 ResourceManager 的重定向，不含数据。请向活动的那个请求。</translation>
    </message>
    <message>
        <source>This answer has no data: neither ResourceManager was active.</source>
        <translation>此响应不含数据：两个 ResourceManager 都不是活动的。</translation>
    </message>
    <message>
        <source>This is a web page, not a reply in JSON or XML.</source>
        <translation>这是网页，不是 JSON 或 XML 响应。</translation>
    </message>
    <message>
        <source>This is a fragment from the middle of a reply. Save the whole reply.</source>
        <translation>这是响应中间的一个片段。请保存完整的响应。</translation>
    </message>
    <message>
        <source>This is plain text, not a reply in JSON or XML.</source>
        <translation>这是纯文本，不是 JSON 或 XML 响应。</translation>
    </message>
    <message>
        <source>This is the server&apos;s error message, with no data: %1</source>
        <translation>这是服务器的错误消息，不含数据：%1</translation>
    </message>
    <message>
        <source>This is not a reply of a ResourceManager or a Timeline server.</source>
        <translation>这不是 ResourceManager 或 Timeline 服务器的响应。</translation>
    </message>
    <message>
        <source>This application has no id, so nothing can be said about it.</source>
        <translation>此应用没有 ID，因此无法提供任何信息。</translation>
    </message>
    <message>
        <source>This reply is from a standby ResourceManager, which knows nothing of the cluster.</source>
        <translation>此响应来自备用 ResourceManager，它对集群一无所知。</translation>
    </message>
    <message>
        <source>This is a summary of flows. It has no applications or containers; ask the Timeline server for the “apps” of a flow run, and for their YARN_CONTAINER entities.</source>
        <translation>这是 flow 的摘要，不含应用或容器；请向 Timeline 服务器请求某次 flow 运行的“apps”及其 YARN_CONTAINER 实体。</translation>
    </message>
    <message>
        <source>This list has exactly 100 entities, which is the Timeline server&apos;s default limit. Ask with a higher “limit” for the rest.</source>
        <translation>此列表恰有 100 个实体，这是 Timeline 服务器的默认上限。请用更大的“limit”请求其余部分。</translation>
    </message>
    <message>
        <source>The applications and what they ask for are in /ws/v1/cluster/apps.</source>
        <translation>应用及其请求在 /ws/v1/cluster/apps 中。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data.</source>
        <translation>服务器返回状态 %1，不含数据。</translation>
    </message>
    <message>
        <source>The server answered with status %1 and no data: %2</source>
        <translation>服务器返回状态 %1，不含数据：%2</translation>
    </message>
    <message>
        <source>This table only dates replies. Give them with it.</source>
        <translation>此表只用于标明响应的时间。请连同响应一起提供。</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>未提供文件。</translation>
    </message>
    <message>
        <source>The queues below %1 add up to less than 100%. The rest is kept in an idle queue, %2.</source>
        <translation>%1 下的队列合计不足 100%。其余部分放在空闲队列 %2 中。</translation>
    </message>
    <message>
        <source>These Timeline entities are an application&apos;s own (%1), not YARN&apos;s. Ask for YARN_CONTAINER, YARN_APPLICATION_ATTEMPT and YARN_APPLICATION.</source>
        <translation>这些 Timeline 实体是应用自己的（%1），不是 YARN 的。请请求 YARN_CONTAINER、YARN_APPLICATION_ATTEMPT 和 YARN_APPLICATION。</translation>
    </message>
    <message>
        <source>The reply has more than %L1 values.</source>
        <translation>响应包含的值超过 %L1 个。</translation>
    </message>
    <message>
        <source>ACLs hide the figures, requests and containers of %L1 of the %L2 live applications. Ask as a user in yarn.admin.acl.</source>
        <translation>ACL 隐藏了 %L2 个活动应用中 %L1 个的指标、请求和容器。请以 yarn.admin.acl 中的用户请求。</translation>
    </message>
    <message>
        <source>Entries that have no id of YARN&apos;s, and were skipped: %L1.</source>
        <translation>没有 YARN ID 而被跳过的条目：%L1。</translation>
    </message>
    <message>
        <source>Containers since the ResourceManager became active: %L1 node-local, %L2 rack-local and %L3 off-switch.</source>
        <translation>ResourceManager 成为活动状态以来的容器：节点本地 %L1，机架本地 %L2，跨机架 %L3。</translation>
    </message>
    <message>
        <source>Replies of a ResourceManager or a Timeline server: %L1.</source>
        <translation>ResourceManager 或 Timeline 服务器的响应：%L1。</translation>
    </message>
    <message>
        <source>Replies that do not say when they were served, and are dated by the latest time that they mention: %L1.</source>
        <translation>未标明返回时间、按其中提到的最晚时间计的响应：%L1。</translation>
    </message>
    <message>
        <source>Replies that hold no time, and are dated by when their files were written: %L1. “curl -i” saves the server&apos;s clock too.</source>
        <translation>不含时间、按文件写入时间计的响应：%L1。“curl -i”会同时保存服务器的时间。</translation>
    </message>
</context>
<context>
    <name>Rewind</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>This version decides otherwise than the one that recorded the run. The answer is for its own decisions.</source>
        <translation>此版本的决策与记录该运行的版本不同。答案针对的是此版本自己的决策。</translation>
    </message>
    <message>
        <source>No preemption round runs at %1 ms.</source>
        <translation>%1 毫秒处没有抢占轮次。</translation>
    </message>
    <message>
        <source>The simulation is still being run again up to this moment. The exact answer follows by itself.</source>
        <translation>模拟仍在重新运行到此刻。精确的答案稍后会自动显示。</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>There is no round “%1”. The recording has none; “next” plans one at its end.</source>
        <translation>没有轮次“%1”。记录中没有任何轮次；“next”会在记录末尾规划一轮。</translation>
    </message>
    <message>
        <source>There is no round “%1”. The recording has rounds %2 to %3.</source>
        <translation>没有轮次“%1”。记录中有第 %2 至 %3 轮。</translation>
    </message>
</context>
<context>
    <name>RoundReason</name>
    <message>
        <source>Taken</source>
        <translation>已回收</translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation>抢占已关闭</translation>
    </message>
    <message>
        <source>Only observing</source>
        <translation>仅观察</translation>
    </message>
    <message>
        <source>Nobody asks</source>
        <translation>无人请求</translation>
    </message>
    <message>
        <source>Room is free</source>
        <translation>有空闲资源</translation>
    </message>
    <message>
        <source>Held by the master limit</source>
        <translation>受 AM 上限阻挡</translation>
    </message>
    <message>
        <source>Held by max-parallel-apps</source>
        <translation>受 max-parallel-apps 阻挡</translation>
    </message>
    <message>
        <source>Trimmed by the user limit</source>
        <translation>被用户上限削减</translation>
    </message>
    <message>
        <source>Already reserved</source>
        <translation>已经预留</translation>
    </message>
    <message>
        <source>Booked to another partition</source>
        <translation>记在另一个分区</translation>
    </message>
    <message>
        <source>The asker has its guarantee</source>
        <translation>请求方已达保障量</translation>
    </message>
    <message>
        <source>The asker is at its maximum</source>
        <translation>请求方已达最大容量</translation>
    </message>
    <message>
        <source>Too little to share</source>
        <translation>可分的太少</translation>
    </message>
    <message>
        <source>The queue is protected</source>
        <translation>队列受保护</translation>
    </message>
    <message>
        <source>Within its guarantee</source>
        <translation>未超出保障量</translation>
    </message>
    <message>
        <source>Within its ideal share</source>
        <translation>未超出理想份额</translation>
    </message>
    <message>
        <source>Enough is killable</source>
        <translation>可终止的已足够</translation>
    </message>
    <message>
        <source>In the dead zone</source>
        <translation>处于死区</translation>
    </message>
    <message>
        <source>Rounded to nothing</source>
        <translation>取整后为零</translation>
    </message>
    <message>
        <source>The target is met</source>
        <translation>目标已达成</translation>
    </message>
    <message>
        <source>Over the budget left</source>
        <translation>超出剩余预算</translation>
    </message>
    <message>
        <source>Larger than a round&apos;s budget</source>
        <translation>大于一轮的预算</translation>
    </message>
    <message>
        <source>No target on its partition</source>
        <translation>其分区上没有目标</translation>
    </message>
    <message>
        <source>One type is not over</source>
        <translation>有一种资源未超出</translation>
    </message>
    <message>
        <source>Frees no wanted type</source>
        <translation>释放不出所需资源</translation>
    </message>
    <message>
        <source>Already chosen</source>
        <translation>已被选中</translation>
    </message>
    <message>
        <source>Already killable</source>
        <translation>已可终止</translation>
    </message>
    <message>
        <source>A master</source>
        <translation>是 AM</translation>
    </message>
    <message>
        <source>A master, set aside</source>
        <translation>是 AM，暂缓</translation>
    </message>
    <message>
        <source>A master within the kept share</source>
        <translation>AM 在保留份额内</translation>
    </message>
    <message>
        <source>Warned, still waiting</source>
        <translation>已警告，仍在等待</translation>
    </message>
    <message>
        <source>The warning has lapsed</source>
        <translation>警告已失效</translation>
    </message>
    <message>
        <source>The reservation is too young</source>
        <translation>预留时间太短</translation>
    </message>
    <message>
        <source>The reserving queue has its guarantee</source>
        <translation>预留方队列已达保障量</translation>
    </message>
    <message>
        <source>Not outranked</source>
        <translation>优先级不更低</translation>
    </message>
    <message>
        <source>Over its queue&apos;s quota</source>
        <translation>超出其队列的限额</translation>
    </message>
    <message>
        <source>The reservation fits already</source>
        <translation>预留已放得下</translation>
    </message>
    <message>
        <source>The node cannot be cleared</source>
        <translation>节点无法清理</translation>
    </message>
    <message>
        <source>Off inside queues</source>
        <translation>队列内抢占已关闭</translation>
    </message>
    <message>
        <source>The queue does not count as wanting</source>
        <translation>队列不算有需求</translation>
    </message>
    <message>
        <source>The queue is too empty</source>
        <translation>队列用量太低</translation>
    </message>
    <message>
        <source>Only one application</source>
        <translation>只有一个应用</translation>
    </message>
    <message>
        <source>The application is within its ideal</source>
        <translation>应用未超出理想值</translation>
    </message>
    <message>
        <source>The queue&apos;s cap is used up</source>
        <translation>队列限额已用完</translation>
    </message>
    <message>
        <source>Same user, no lower priority</source>
        <translation>同一用户，优先级不更低</translation>
    </message>
    <message>
        <source>The user is not over the limit</source>
        <translation>用户未超出上限</translation>
    </message>
    <message>
        <source>The user would fall to the limit</source>
        <translation>用户会降至上限</translation>
    </message>
</context>
<context>
    <name>RoundReport</name>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2（%3）</translation>
    </message>
    <message>
        <source>   - %1: %2</source>
        <translation>   - %1：%2</translation>
    </message>
    <message>
        <source>A * marks a cell that the step has changed.</source>
        <translation>* 表示此步骤更改过的单元格。</translation>
    </message>
    <message>
        <source>· %1 = %2 (%3)</source>
        <translation>· %1 = %2（%3）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), first %1: %2</source>
        <translation>
            <numerusform>%Ln 轮，首次为 %1：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is taken</source>
        <translation>没有回收</translation>
    </message>
</context>
<context>
    <name>RoundStepper</name>
    <message>
        <source>The round has no step “%1”. It has: %2.</source>
        <translation>本轮没有步骤“%1”。现有：%2。</translation>
    </message>
</context>
<context>
    <name>RoundStory</name>
    <message>
        <source>%1 takes effect only at a restart, so it cannot change this round. A what-if can try it.</source>
        <translation>%1 只在重启后生效，因此无法改变本轮。可以用假设分析来尝试。</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>The coming round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Rounds %1–%2</source>
        <translation>第 %1–%2 轮</translation>
    </message>
    <message>
        <source>%1 warned, %2 killed</source>
        <translation>警告 %1，终止 %2</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>终止 %1</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>警告 %1</translation>
    </message>
    <message>
        <source>Would take something</source>
        <translation>将会回收</translation>
    </message>
    <message>
        <source>Marks, cancels or moves</source>
        <translation>标记、取消或移动</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln other reason(s)</source>
        <translation>
            <numerusform>%1，另有 %Ln 个原因</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what a round would do at %1, planned on a copy of the cluster.</source>
        <translation>这是一轮抢占在 %1 会做的事，在集群的副本上规划。</translation>
    </message>
    <message>
        <source>The steps are reconstructed: our engine runs on what was observed.</source>
        <translation>这些步骤是重建的：我们的引擎基于观测数据运行。</translation>
    </message>
    <message numerus="yes">
        <source>The steps are reconstructed: our engine chooses %1 of the %Ln container(s) that Hadoop warned or killed here.</source>
        <translation>
            <numerusform>这些步骤是重建的：在 Hadoop 此处警告或终止的 %Ln 个容器中，我们的引擎选中了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hadoop did not log this round; it is known only from its warnings or kills.</source>
        <translation>Hadoop 没有把本轮写入日志；只能通过其警告或终止得知。</translation>
    </message>
    <message>
        <source>Hadoop would refuse these settings: %1</source>
        <translation>Hadoop 会拒绝这些配置：%1</translation>
    </message>
    <message numerus="yes">
        <source>The round now chooses %Ln container(s), where it chose %1.</source>
        <translation>
            <numerusform>本轮现在选中 %Ln 个容器，原先是 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>No decision of this round differs. The first that does is in round %1.</source>
        <translation>本轮的决策没有不同。第一处不同在第 %1 轮。</translation>
    </message>
    <message>
        <source>No decision of this round differs.</source>
        <translation>本轮的决策没有不同。</translation>
    </message>
    <message numerus="yes">
        <source>No decision differs in this round or in the next %Ln round(s).</source>
        <translation>
            <numerusform>本轮及之后 %Ln 轮的决策都没有不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation>某轮选中了容器</translation>
    </message>
    <message>
        <source>%1 loses a container</source>
        <translation>%1 失去容器</translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation>有 AM 被选中</translation>
    </message>
    <message>
        <source>%1 starved for %2</source>
        <translation>%1 饥饿达 %2</translation>
    </message>
    <message>
        <source>The time is %1</source>
        <translation>时间到达 %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>inherited from %1, %2</source>
        <translation>继承自 %1，%2</translation>
    </message>
    <message>
        <source>set for all queues, %1</source>
        <translation>对所有队列设置，%1</translation>
    </message>
    <message>
        <source>left alone</source>
        <translation>不处理</translation>
    </message>
    <message>
        <source>The first difference: no round runs at all.</source>
        <translation>第一处不同：根本不运行抢占轮次。</translation>
    </message>
    <message>
        <source>The first difference: a round runs at all.</source>
        <translation>第一处不同：现在会运行抢占轮次。</translation>
    </message>
    <message>
        <source>The first difference: the demand of %1 is %2 instead of %3.</source>
        <translation>第一处不同：%1 的需求是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The first difference: the guarantee of %1 is %2 instead of %3.</source>
        <translation>第一处不同：%1 的保障量是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The first difference: in %1, %2 is untouchable instead of %3.</source>
        <translation>第一处不同：%1 中不可抢占的量是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The first difference: the ideal share of %1 is %2 instead of %3.</source>
        <translation>第一处不同：%1 的理想份额是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The first difference: %1 is asked for %2 instead of %3.</source>
        <translation>第一处不同：要求 %1 让出 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>The first difference: %1 is now chosen.</source>
        <translation>第一处不同：现在选中了 %1。</translation>
    </message>
    <message>
        <source>The first difference: %1 is no longer chosen.</source>
        <translation>第一处不同：不再选中 %1。</translation>
    </message>
    <message>
        <source>The first difference: %1 is %2 instead of %3.</source>
        <translation>第一处不同：%1 的结果是“%2”而不是“%3”。</translation>
    </message>
    <message>
        <source>Amounts are missing</source>
        <translation>缺少数值</translation>
    </message>
    <message>
        <source>No warning or kill recorded</source>
        <translation>没有警告或终止记录</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>container %1 of %2</source>
        <translation>%2 的容器 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a queue in a partition</comment>
        <translation>%2 上的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln vcore(s)</source>
        <translation>
            <numerusform>%Ln vcore</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and the name of a resource type</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the default partition</source>
        <translation>默认分区</translation>
    </message>
    <message>
        <source>By queue priority</source>
        <translation>按队列优先级</translation>
    </message>
    <message>
        <source>For reservations</source>
        <translation>为了预留</translation>
    </message>
    <message>
        <source>Between queues</source>
        <translation>队列之间</translation>
    </message>
    <message>
        <source>To balance queues</source>
        <translation>为平衡队列</translation>
    </message>
    <message>
        <source>Inside queues</source>
        <translation>队列内部</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation>记录文件或 ResourceManager 的地址。</translation>
    </message>
    <message>
        <source>Print this round step by step. “next” is the one that would come at the end.</source>
        <translation>逐步输出这一轮。“next”表示末尾将要进行的那一轮。</translation>
    </message>
    <message>
        <source>Plan that round again with this property, and say what differs.</source>
        <translation>用此属性重新规划该轮，并说明有何不同。</translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation>以 JSON 输出答案。</translation>
    </message>
    <message>
        <source>--set needs --round.</source>
        <translation>--set 需要 --round。</translation>
    </message>
    <message>
        <source>List each round, also those that take nothing.</source>
        <translation>列出每一轮，包括没有回收资源的。</translation>
    </message>
    <message>
        <source>Give --all or --round, not both.</source>
        <translation>--all 和 --round 只能选其一。</translation>
    </message>
</context>
<context>
    <name>RuleOptions</name>
    <message>
        <source>Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0.</source>
        <translation>遵循 Hadoop 3.3.6、3.4.1（默认）或 3.5.0。</translation>
    </message>
    <message>
        <source>Break ties by name (ascending, the default) or as Hadoop&apos;s hash tables do (native).</source>
        <translation>并列时按名称排序（ascending，默认），或与 Hadoop 的哈希表一致（native）。</translation>
    </message>
    <message>
        <source>--hadoop needs a version such as 3.4.1, not &quot;%1&quot;.</source>
        <translation>--hadoop 需要形如 3.4.1 的版本，而不是“%1”。</translation>
    </message>
    <message>
        <source>--order must be ascending or native, not &quot;%1&quot;.</source>
        <translation>--order 必须是 ascending 或 native，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>RulingText</name>
    <message>
        <source>The scheduler&apos;s monitor is off, so no round runs and nothing is ever preempted.</source>
        <translation>调度器的监控器已关闭，因此不运行轮次，也从不抢占。</translation>
    </message>
    <message>
        <source>The policy only observes: it chooses containers, but never warns or kills them.</source>
        <translation>该策略仅观察：它会选择容器，但从不警告或终止。</translation>
    </message>
    <message>
        <source>No application asks for anything, so nothing needs to be freed.</source>
        <translation>没有应用请求资源，因此无需释放。</translation>
    </message>
    <message>
        <source>%1 is due %2 more, and the %3 that is free goes to it without preemption.</source>
        <translation>%1 还应得 %2，空闲的 %3 无需抢占就会分给它。</translation>
    </message>
    <message>
        <source>%1 asks for %2, but what it has reserved counts as served, which leaves a demand of %3.</source>
        <translation>%1 请求 %2，但已预留的部分视为已满足，剩余需求为 %3。</translation>
    </message>
    <message>
        <source>%1 asks for %2 on %3, but the %4 that it uses is booked to %5, and a round treats the two apart.</source>
        <translation>%1 在 %3 上请求 %2，但它使用的 %4 记在 %5 上，而抢占会把两者分开处理。</translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its guarantee of %4, and nothing is taken to lift it further.</source>
        <translation>%1 还请求 %2，但其理想份额 %3 已达到保障量 %4，不会再为它回收资源。</translation>
    </message>
    <message>
        <source>%1 asks for %2 more, but its ideal share of %3 has reached its maximum of %4.</source>
        <translation>%1 还请求 %2，但其理想份额 %3 已达到最大容量 %4。</translation>
    </message>
    <message>
        <source>%1 is due only %2, less than its guarantee, because %3 has just %4 to share and %5 is untouchable in protected queues.</source>
        <translation>%1 只应得 %2，低于其保障量，因为 %3 只有 %4 可分，且受保护队列中有 %5 不可抢占。</translation>
    </message>
    <message>
        <source>%1 holds %2 over its guarantee of %3, but its preemption is disabled.</source>
        <translation>%1 比保障量 %3 多占 %2，但它已禁用抢占。</translation>
    </message>
    <message>
        <source>%1 holds %2, within its guarantee of %3.</source>
        <translation>%1 占用 %2，未超出保障量 %3。</translation>
    </message>
    <message>
        <source>%1 holds %2, within the %3 that it may keep.</source>
        <translation>%1 占用 %2，未超出可保留的 %3。</translation>
    </message>
    <message>
        <source>%1 holds %2 and may keep %3, but %4 of it is already killable.</source>
        <translation>%1 占用 %2，可保留 %3，但其中 %4 已可终止。</translation>
    </message>
    <message>
        <source>%1 holds %2, over its guarantee of %3 but inside the dead zone, which ends at %4.</source>
        <translation>%1 占用 %2，超出保障量 %3，但仍在死区内，死区到 %4 为止。</translation>
    </message>
    <message>
        <source>%1 holds %2 too much, but scaled by %3 to %4 and then paced by %5, that rounds to nothing.</source>
        <translation>%1 多占 %2，但按 %3 缩放为 %4、再按 %5 放缓后，取整为零。</translation>
    </message>
    <message>
        <source>The target of %1 for %2 is met, so %3 and all after it are spared.</source>
        <translation>对 %2 的目标 %1 已达成，因此 %3 及其后的容器都幸免。</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 left of this round&apos;s budget.</source>
        <translation>%2 的大小为 %1，大于本轮剩余的预算 %3。</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than a round&apos;s whole budget of %3, so it can never be taken.</source>
        <translation>%2 的大小为 %1，大于一轮的全部预算 %3，因此永远不会被回收。</translation>
    </message>
    <message>
        <source>Nothing is asked of %1 on %2, where %3 runs.</source>
        <translation>在 %3 所在的 %2 上，%1 无需让出资源。</translation>
    </message>
    <message>
        <source>The target of %1 is not above 0 in every resource type, so conservative-drf spares %2.</source>
        <translation>目标 %1 并非在每种资源上都大于 0，因此 conservative-drf 放过 %2。</translation>
    </message>
    <message>
        <source>The open target is %1, and %2 with its %3 would free none of that.</source>
        <translation>剩余目标为 %1，而 %2 的 %3 释放不出其中任何资源。</translation>
    </message>
    <message>
        <source>The selector “%1” has already chosen %2 in this round.</source>
        <translation>选择器“%1”已在本轮选中 %2。</translation>
    </message>
    <message>
        <source>An earlier round made %1 killable, so it is not chosen again.</source>
        <translation>之前的轮次已将 %1 标为可终止，因此不再选它。</translation>
    </message>
    <message>
        <source>This selector never takes a master, so it passes over %1.</source>
        <translation>此选择器从不回收 AM，因此跳过 %1。</translation>
    </message>
    <message>
        <source>As a master, %1 is set aside until all other containers of %2 have been tried.</source>
        <translation>%1 是 AM，要等 %2 的其他容器都试过之后才考虑。</translation>
    </message>
    <message>
        <source>The masters left in %1 hold %2, within the %3 kept for them, so %4 is spared.</source>
        <translation>%1 中剩余的 AM 占用 %2，未超出为它们保留的 %3，因此 %4 幸免。</translation>
    </message>
    <message>
        <source>The round chooses %1, which was warned %2 ago and may be killed only after %3.</source>
        <translation>本轮选中 %1，它在 %2前被警告，要满 %3才能终止。</translation>
    </message>
    <message>
        <source>The warning that %1 got %2 ago is forgotten, because a warning is kept for only %3.</source>
        <translation>%1 在 %2前收到的警告被清除，因为警告只保留 %3。</translation>
    </message>
    <message>
        <source>The reservation of %1 on %2 is %3 old, and room is made for it only after %4.</source>
        <translation>%1 在 %2 上的预留已有 %3，要满 %4才会为它腾出空间。</translation>
    </message>
    <message>
        <source>%1 has reserved %2, but with %3 it already has its guarantee of %4.</source>
        <translation>%1 预留了 %2，但它占用 %3，已达到保障量 %4。</translation>
    </message>
    <message>
        <source>%1 has reserved %2, but its priority is above that of no other queue.</source>
        <translation>%1 预留了 %2，但其优先级不高于任何其他队列。</translation>
    </message>
    <message>
        <source>%1 with priority %2 does not outrank %3 with priority %4, so %5 stays.</source>
        <translation>%1 的优先级 %2 不高于 %3 的优先级 %4，因此保留 %5。</translation>
    </message>
    <message>
        <source>At %1, %2 is larger than the %3 that may still be taken from %4.</source>
        <translation>%2 的大小为 %1，大于还可从 %4 回收的 %3。</translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 fits once what is free, killable or chosen there is counted.</source>
        <translation>算上 %3 上空闲、可终止和已选中的资源后，%1 在那里对 %2 的预留已放得下。</translation>
    </message>
    <message>
        <source>The reservation of %1 for %2 on %3 would still lack %4 with all that may be taken there, so nothing is.</source>
        <translation>即使回收 %3 上所有可回收的资源，%1 对 %2 的预留仍缺 %4，因此不做回收。</translation>
    </message>
    <message>
        <source>Preemption inside queues is off, so the applications of %1 take nothing from each other.</source>
        <translation>队列内抢占已关闭，因此 %1 的应用之间不会相互抢占。</translation>
    </message>
    <message>
        <source>Preemption inside %1 is disabled for that queue.</source>
        <translation>%1 已单独禁用队列内抢占。</translation>
    </message>
    <message>
        <source>With an ideal share of %1 against %2 used and pending, %3 does not count as wanting, so its applications are not compared.</source>
        <translation>%3 的理想份额为 %1，已用加待分配为 %2，不算有需求，因此不比较其应用。</translation>
    </message>
    <message>
        <source>%1 uses %2 of its guarantee, and its applications are compared only from %3.</source>
        <translation>%1 使用了保障量的 %2，要达到 %3 才会比较其应用。</translation>
    </message>
    <message>
        <source>%1 has a single application, so there is nobody inside it to take from.</source>
        <translation>%1 只有一个应用，因此队列内没有可抢占的对象。</translation>
    </message>
    <message>
        <source>%1 holds %2 beside its master, within its ideal of %3 and a margin of %4.</source>
        <translation>%1 除 AM 外占用 %2，未超出理想值 %3 加余量 %4。</translation>
    </message>
    <message>
        <source>%1 could spare %2, but the cap of %3 for one round inside %4 is used up.</source>
        <translation>%1 可让出 %2，但 %4 内每轮 %3 的限额已用完。</translation>
    </message>
    <message>
        <source>%1 belongs to %2, as does the application that asks, and its priority of %3 is not below that one&apos;s %4.</source>
        <translation>%1 与请求方应用同属 %2，且其优先级 %3 不低于对方的 %4。</translation>
    </message>
    <message>
        <source>%1 holds %2, not over the user limit of %3, so %4 gives nothing to other users.</source>
        <translation>%1 占用 %2，未超出用户上限 %3，因此 %4 不向其他用户让出资源。</translation>
    </message>
    <message>
        <source>Without the %1 of %2, %3 would fall from %4 to the user limit of %5 or below.</source>
        <translation>若失去 %2 的 %1，%3 会从 %4 降到用户上限 %5 或更低。</translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because masters hold %2 of the master limit of %3 and the next needs %4.</source>
        <translation>
            <numerusform>本轮不计 %1 中 %Ln 个应用的需求，因为 AM 已占用 AM 上限 %3 中的 %2，而下一个需要 %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because the masters of %2 hold %3 of that user&apos;s limit of %4 and the next needs %5.</source>
        <translation>
            <numerusform>本轮不计 %1 中 %Ln 个应用的需求，因为 %2 的 AM 已占用该用户上限 %4 中的 %3，而下一个需要 %5。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round counts no demand for %Ln application(s) in %1, because of max-parallel-apps.</source>
        <translation>
            <numerusform>由于 max-parallel-apps，本轮不计 %1 中 %Ln 个应用的需求。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3, but holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation>%1 在 %3 中请求 %2，但已占用 %4，用户上限为 %5，因此只有 %6 计为需求。</translation>
    </message>
    <message>
        <source>%1 holds %2 against a user limit of %3. That leaves %4 to share inside %5, which is not above 0 in every resource type, so conservative-drf gives %6 no share.</source>
        <translation>%1 占用 %2，用户上限为 %3。这样 %5 内只剩 %4 可分，且并非每种资源都大于 0，因此 conservative-drf 不给 %6 份额。</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Interrupted after %1 of simulated time.</source>
        <translation>模拟 %1后被中断。</translation>
    </message>
    <message>
        <source>All applications had ended after %1 of simulated time.</source>
        <translation>模拟 %1后所有应用均已结束。</translation>
    </message>
    <message>
        <source>Stopped as asked after %1 of simulated time.</source>
        <translation>已按要求在模拟 %1后停止。</translation>
    </message>
    <message>
        <source>Stalled after %1 of simulated time: no application could make progress.</source>
        <translation>模拟 %1后陷入停滞：所有应用都无法推进。</translation>
    </message>
    <message>
        <source>warned %1, killed %2, spared %3, rounds %4</source>
        <translation>警告 %1，终止 %2，幸免 %3，轮次 %4</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>accepted %1, finished %2, failed %3, killed %4, rejected %5</source>
        <translation>接受 %1，完成 %2，失败 %3，终止 %4，拒绝 %5</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>allocated %1, reserved %2, given back %3</source>
        <translation>分配 %1，预留 %2，归还 %3</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>本地性</translation>
    </message>
    <message>
        <source>node-local %1, rack-local %2, off-switch %3</source>
        <translation>节点本地 %1，机架本地 %2，跨机架 %3</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>no rounds</source>
        <translation>没有轮次</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要值</translation>
    </message>
    <message>
        <source>%1 (seed %2, Hadoop %3)</source>
        <translation>%1（种子 %2，Hadoop %3）</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Mean wait to start</source>
        <translation>平均启动等待</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>%1 done; simulated time %2; containers allocated: %3</source>
        <translation>已完成 %1；模拟时间 %2；已分配容器：%3</translation>
    </message>
</context>
<context>
    <name>SavedClusters</name>
    <message>
        <source>A cluster has no name.</source>
        <translation>有一个集群没有名称。</translation>
    </message>
    <message>
        <source>“%1” of the cluster “%2” has the wrong type.</source>
        <translation>集群“%2”的“%1”类型不对。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This is not a file of saved clusters.</source>
        <translation>这不是保存集群的文件。</translation>
    </message>
    <message>
        <source>A newer yarnscope wrote this file, as version %1. This one reads %2.</source>
        <translation>此文件由更新版本的 yarnscope 以版本 %1 写入。当前版本支持 %2。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>A saved cluster needs a name that is not an address.</source>
        <translation>保存集群需要一个名称，且不能是地址。</translation>
    </message>
    <message>
        <source>An address holds a password, which is never saved.</source>
        <translation>地址中含有密码，而密码从不保存。</translation>
    </message>
    <message>
        <source>No cluster is saved as “%1”.</source>
        <translation>没有保存为“%1”的集群。</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>There are two nodes named “%1”.</source>
        <translation>有两个节点都叫“%1”。</translation>
    </message>
    <message>
        <source>The name of a setting may be up to %1 bytes long.</source>
        <translation>配置项的名称最长为 %1 字节。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Give either “rack” or “racks”.</source>
        <translation>“rack”和“racks”只能指定一个。</translation>
    </message>
    <message>
        <source>Only the ResourceManager can be restarted: write “restart: manager”.</source>
        <translation>只能重启 ResourceManager：请写“restart: manager”。</translation>
    </message>
    <message>
        <source>An event needs exactly one of: %1.</source>
        <translation>事件必须恰好包含以下之一：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be a host name, which has no spaces, “/”, “:” or “*”.</source>
        <translation>“%1”不能作为主机名，主机名不得含空格、“/”、“:”或“*”。</translation>
    </message>
    <message>
        <source>“%1” cannot name a partition. Hadoop takes letters, digits, “-” and “_”, starting with a letter or a digit.</source>
        <translation>“%1”不能作为分区名。Hadoop 只接受字母、数字、“-”和“_”，且须以字母或数字开头。</translation>
    </message>
    <message>
        <source>“%1” is not COUNTxMEMORY,VCORES, such as 100x64GiB,16.</source>
        <translation>“%1”不是 COUNTxMEMORY,VCORES 格式，例如 100x64GiB,16。</translation>
    </message>
    <message>
        <source>“%1” is not TYPE=AMOUNT with a type from yarn.resource-types.</source>
        <translation>“%1”不是 TYPE=AMOUNT 格式，其中类型须来自 yarn.resource-types。</translation>
    </message>
    <message>
        <source>“%1” is not a time. Give a unit, as in 250ms, 90s, 2m30s, 1h or 1d.</source>
        <translation>“%1”不是时间。请带上单位，例如 250ms、90s、2m30s、1h 或 1d。</translation>
    </message>
    <message>
        <source>“%1” is longer than the limit of ten years.</source>
        <translation>“%1”超过十年的上限。</translation>
    </message>
    <message>
        <source>“%1” is not an amount of memory, such as 512 MiB or 64 GiB.</source>
        <translation>“%1”不是形如 512 MiB 或 64 GiB 的内存量。</translation>
    </message>
    <message>
        <source>“%1” is not between 1 MiB and 1024 TiB.</source>
        <translation>“%1”不在 1 MiB 到 1024 TiB 之间。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a share from 0% to 100%.</source>
        <translation>“%1”不是 0% 到 100% 之间的比例。</translation>
    </message>
    <message>
        <source>“%1” is not a number of 0 or more.</source>
        <translation>“%1”不是大于等于 0 的数。</translation>
    </message>
    <message>
        <source>A scenario needs the line “version: %1”.</source>
        <translation>场景需要包含“version: %1”这一行。</translation>
    </message>
    <message>
        <source>This scenario has version %1, and this yarnscope reads up to version %2.</source>
        <translation>此场景的版本为 %1，而当前 yarnscope 最高支持版本 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a speed, such as 30x.</source>
        <translation>“%1”不是形如 30x 的速度。</translation>
    </message>
    <message>
        <source>There are two applications or generators named “%1”.</source>
        <translation>有两个应用或生成器都叫“%1”。</translation>
    </message>
    <message>
        <source>There is no node “%1”. The names go from “%2” to “%3”.</source>
        <translation>没有节点“%1”。节点名称从“%2”到“%3”。</translation>
    </message>
    <message>
        <source>The lower end of this range is above its upper end.</source>
        <translation>此范围的下限大于上限。</translation>
    </message>
    <message>
        <source>Unless “relax-to” is “any”, every task needs hosts, so “share” must be 100%.</source>
        <translation>除非“relax-to”为“any”，否则每个任务都需要主机，因此“share”必须是 100%。</translation>
    </message>
    <message>
        <source>A host is listed twice.</source>
        <translation>有一个主机列出了两次。</translation>
    </message>
    <message>
        <source>A heartbeat interval must be at least 1ms.</source>
        <translation>心跳间隔至少为 1ms。</translation>
    </message>
    <message>
        <source>“%1” is not a resource type. List it in the setting yarn.resource-types.</source>
        <translation>“%1”不是资源类型。请在配置项 yarn.resource-types 中列出。</translation>
    </message>
    <message>
        <source>A generator needs “count” or “until”, so that it ends.</source>
        <translation>生成器需要“count”或“until”才能结束。</translation>
    </message>
    <message>
        <source>An alias cannot stand inside the value that it names.</source>
        <translation>别名不能出现在它所指的值内部。</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>A second YAML document starts here; keep to one.</source>
        <translation>这里开始了第二个 YAML 文档；只能有一个。</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>键必须是纯文本。</translation>
    </message>
    <message>
        <source>“&lt;&lt;” can only merge in keys with values.</source>
        <translation>“&lt;&lt;”只能合并键值对。</translation>
    </message>
    <message>
        <source>A scenario may be up to %1 MiB long.</source>
        <translation>场景最大为 %1 MiB。</translation>
    </message>
    <message>
        <source>This is not one YAML document; look for a stray comma.</source>
        <translation>这不是单个 YAML 文档；请检查是否有多余的逗号。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>此处缺少值。</translation>
    </message>
    <message>
        <source>A single value belongs here, not a list or keys.</source>
        <translation>此处应为单个值，而不是列表或键值对。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>“%1”既非 true 也非 false。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>Keys with values belong here, written as “key: value”.</source>
        <translation>此处应为键值对，写作“key: value”。</translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”?</source>
        <translation>未知的键“%1”。是否指“%2”？</translation>
    </message>
    <message>
        <source>Unknown key “%1”. The keys here are: %2.</source>
        <translation>未知的键“%1”。此处可用的键有：%2。</translation>
    </message>
    <message>
        <source>The key “%1” is missing here.</source>
        <translation>此处缺少键“%1”。</translation>
    </message>
    <message>
        <source>This is not valid YAML: a tab or a no-break space stands where only ordinary spaces may.</source>
        <translation>这不是有效的 YAML：只允许普通空格的位置出现了制表符或不换行空格。</translation>
    </message>
    <message>
        <source>Write a bound in words, as in “at most 30s” or “at least 4”.</source>
        <translation>请用文字表示界限，例如“at most 30s”或“at least 4”。</translation>
    </message>
    <message>
        <source>“%1” needs a “queue”, and no other subject.</source>
        <translation>“%1”需要“queue”，且不能有其他对象。</translation>
    </message>
    <message>
        <source>“%1” cannot be measured on one node.</source>
        <translation>“%1”无法针对单个节点度量。</translation>
    </message>
    <message>
        <source>“from” must not be later than “at”.</source>
        <translation>“from”不能晚于“at”。</translation>
    </message>
    <message>
        <source>An expectation needs at least one of: %1.</source>
        <translation>预期至少需要以下之一：%1。</translation>
    </message>
    <message>
        <source>Each time in a lesson must be later than the one before, and than 0.</source>
        <translation>课程中的每个时间都必须晚于前一个，且大于 0。</translation>
    </message>
    <message>
        <source>A challenge needs at least one goal.</source>
        <translation>挑战至少需要一个目标。</translation>
    </message>
    <message>
        <source>This goal lies after the challenge&apos;s “until”.</source>
        <translation>此目标晚于挑战的“until”。</translation>
    </message>
    <message>
        <source>A list may have up to %1 expectations.</source>
        <translation>一个列表最多有 %1 项预期。</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 stops.</source>
        <translation>一节课程最多有 %1 个停顿点。</translation>
    </message>
    <message>
        <source>“listed” needs at least one task.</source>
        <translation>“listed”至少需要一个任务。</translation>
    </message>
    <message>
        <source>Give either “listed”, or “tasks” and “duration”.</source>
        <translation>请指定“listed”，或者指定“tasks”和“duration”。</translation>
    </message>
    <message>
        <source>A run may have up to %L1 nodes.</source>
        <translation>一次运行最多有 %L1 个节点。</translation>
    </message>
    <message>
        <source>This generator would make more than the limit of %L1 applications.</source>
        <translation>此生成器产生的应用会超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>With its aliases written out, this has more than %L1 values or %2 MiB.</source>
        <translation>别名展开后超过 %L1 个值或 %2 MiB。</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%3&quot; must be a whole number from %1 to %2, not %4.</source>
        <translation>“%3”必须是 %1 到 %2 之间的整数，而不是 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string, not %2.</source>
        <translation>“%1”必须是字符串，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not %2.</source>
        <translation>“%1”必须是 true 或 false，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, not %2.</source>
        <translation>“%1”必须是对象，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array, not %2.</source>
        <translation>“%1”必须是数组，而不是 %2。</translation>
    </message>
    <message>
        <source>This op has no field &quot;%1&quot;; it is ignored.</source>
        <translation>此操作没有字段“%1”；已忽略。</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text.</source>
        <translation>此行不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>A number on this line is malformed or too large.</source>
        <translation>此行有数字格式错误或过大。</translation>
    </message>
    <message>
        <source>This line nests deeper than the limit of %1 levels.</source>
        <translation>此行嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>This line is not one complete JSON object.</source>
        <translation>此行不是一个完整的 JSON 对象。</translation>
    </message>
    <message>
        <source>There is no op &quot;%1&quot;.</source>
        <translation>没有操作“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must not be empty.</source>
        <translation>“%1”不能为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name containers like &quot;3_1_12&quot;, not %2.</source>
        <translation>“%1”必须以“3_1_12”的形式指定容器，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not memory, vcores or a type in yarn.resource-types.</source>
        <translation>“%1”不是 memory、vcores 或 yarn.resource-types 中的类型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be any, rack or node, not %2.</source>
        <translation>“%1”必须是 any、rack 或 node，而不是 %2。</translation>
    </message>
    <message>
        <source>A script may have no blank lines.</source>
        <translation>脚本中不能有空行。</translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation>脚本为空。</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>No folder for the recording can be made here: %1.</source>
        <translation>无法在此处为记录创建文件夹：%1。</translation>
    </message>
    <message>
        <source>A recording is opened alone, without other inputs or simulation options.</source>
        <translation>记录文件只能单独打开，不能附带其他输入或模拟选项。</translation>
    </message>
    <message>
        <source>A change that you had made no longer fits the scenario, and was left out.</source>
        <translation>您之前的一项更改已不适用于该场景，已略过。</translation>
    </message>
    <message>
        <source>The scenario cannot be written: %1.</source>
        <translation>无法写入场景：%1。</translation>
    </message>
    <message>
        <source>Nothing can be recorded here. The disk may be full.</source>
        <translation>无法在此处写入记录。磁盘可能已满。</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>已在此更改</translation>
    </message>
</context>
<context>
    <name>SettingEdits</name>
    <message>
        <source>A queue needs a name with no spaces or commas, such as “adhoc”, or “batch.nightly” for one inside another.</source>
        <translation>队列名称不能含空格或逗号，例如“adhoc”；子队列写作“batch.nightly”。</translation>
    </message>
    <message>
        <source>No queue “%1” is listed above “%2”.</source>
        <translation>“%2”上方没有列出队列“%1”。</translation>
    </message>
    <message>
        <source>There are two queues named “%1”.</source>
        <translation>有两个队列都叫“%1”。</translation>
    </message>
    <message>
        <source>A cluster needs at least one queue.</source>
        <translation>集群至少需要一个队列。</translation>
    </message>
    <message>
        <source>“%1” is not KEY=VALUE with a key that starts with “yarn.”.</source>
        <translation>“%1”不是键以“yarn.”开头的 KEY=VALUE。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>%1: the target &quot;%2&quot; is not a leaf queue, or its name is not unique.</source>
        <translation>%1：目标“%2”不是叶子队列，或其名称不唯一。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form u:USER:QUEUE or g:GROUP:QUEUE.</source>
        <translation>%1：“%2”不是 u:USER:QUEUE 或 g:GROUP:QUEUE 格式。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not of the form NAME:QUEUE.</source>
        <translation>%1：“%2”不是 NAME:QUEUE 格式。</translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation>未对 %1 建模。</translation>
    </message>
    <message>
        <source>%1 is on by default in this Hadoop version, and is not modelled: placement is approximate.</source>
        <translation>%1 在此 Hadoop 版本中默认开启，但未建模：放置结果是近似的。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number, or is too large.</source>
        <translation>%1：“%2”不是整数或过大。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1：“%2”不是数字。</translation>
    </message>
    <message>
        <source>%1 is not set: root needs at least one child queue.</source>
        <translation>未设置 %1：root 至少需要一个子队列。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither RUNNING nor STOPPED.</source>
        <translation>%1：“%2”既非 RUNNING 也非 STOPPED。</translation>
    </message>
    <message>
        <source>%1: a queue cannot be RUNNING while its parent %2 is stopped.</source>
        <translation>%1：父队列 %2 已停止时，队列不能为 RUNNING。</translation>
    </message>
    <message>
        <source>%1: the parent %2 has no access to &quot;%3&quot;.</source>
        <translation>%1：父队列 %2 无权使用“%3”。</translation>
    </message>
    <message>
        <source>%1: the queue has no access to its default label &quot;%2&quot;.</source>
        <translation>%1：队列无权使用其默认标签“%2”。</translation>
    </message>
    <message>
        <source>%1: a queue cannot be absolute in one partition and not in another.</source>
        <translation>%1：队列不能在一个分区使用绝对值而在另一个分区不使用。</translation>
    </message>
    <message>
        <source>%1 is above the maximum of the parent %2.</source>
        <translation>%1 高于父队列 %2 的最大容量。</translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum.</source>
        <translation>%1 高于队列的最大容量。</translation>
    </message>
    <message>
        <source>%1: %2 is above the cluster&apos;s maximum allocation of %3.</source>
        <translation>%1：%2 高于集群的最大分配量 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a known resource with an amount, such as memory-mb=4096.</source>
        <translation>%1：“%2”不是带数量的已知资源，例如 memory-mb=4096。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a leaf queue. Use fifo or fair.</source>
        <translation>%1：“%2”不是叶子队列的排序策略。请使用 fifo 或 fair。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is no ordering for a parent queue. Use utilization or priority-utilization.</source>
        <translation>%1：“%2”不是父队列的排序策略。请使用 utilization 或 priority-utilization。</translation>
    </message>
    <message>
        <source>%1: the weight %2 is not between 0 and %3, which is 100 divided by the queue&apos;s minimum-user-limit-percent.</source>
        <translation>%1：权重 %2 不在 0 到 %3 之间，后者是 100 除以队列的 minimum-user-limit-percent。</translation>
    </message>
    <message>
        <source>%1: %2 must be above 0, and at most the maximum allocation of %3.</source>
        <translation>%1：%2 必须大于 0，且不超过最大分配量 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be negative.</source>
        <translation>%1 不能为负。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither %3DefaultResourceCalculator nor %3DominantResourceCalculator.</source>
        <translation>%1：“%2”既非 %3DefaultResourceCalculator 也非 %3DominantResourceCalculator。</translation>
    </message>
    <message>
        <source>%1: further resource types need %2 to be the DominantResourceCalculator.</source>
        <translation>%1：使用其他资源类型时，%2 必须是 DominantResourceCalculator。</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 至少为 1。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is neither userlimit_first nor priority_first.</source>
        <translation>%1：“%2”既非 userlimit_first 也非 priority_first。</translation>
    </message>
    <message>
        <source>%1: at most %2 queues, nested %3 deep, are supported.</source>
        <translation>%1：最多支持 %2 个队列、%3 层嵌套。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount such as 4096, 10Gi, 50% or 2w.</source>
        <translation>%1：“%2”不是形如 4096、10Gi、50% 或 2w 的数量。</translation>
    </message>
    <message>
        <source>%1: %2 is not between 0 and 100.</source>
        <translation>%1：%2 不在 0 到 100 之间。</translation>
    </message>
    <message>
        <source>%1: weights such as &quot;%2&quot; need Hadoop 3.4 or later.</source>
        <translation>%1：“%2”这样的权重需要 Hadoop 3.4 或更高版本。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a weight from 0w to 10000w.</source>
        <translation>%1：“%2”不是 0w 到 10000w 之间的权重。</translation>
    </message>
    <message>
        <source>%1: a maximum cannot be a weight.</source>
        <translation>%1：最大容量不能是权重。</translation>
    </message>
    <message>
        <source>%1: these queues mix percentages, weights and absolute resources.</source>
        <translation>%1：这些队列混用了百分比、权重和绝对资源。</translation>
    </message>
    <message>
        <source>%1: below root, a parent and its children must all be absolute, or none of them.</source>
        <translation>%1：在 root 之下，父队列及其子队列要么都用绝对值，要么都不用。</translation>
    </message>
    <message>
        <source>%1 is 0 or not set, but the queue&apos;s children have capacities.</source>
        <translation>%1 为 0 或未设置，但其子队列有容量。</translation>
    </message>
    <message>
        <source>%1: the capacities of these queues add up to %2, not 100.</source>
        <translation>%1：这些队列的容量之和为 %2，而不是 100。</translation>
    </message>
    <message>
        <source>%1: the capacities of these queues in partition &quot;%3&quot; add up to %2, not 100.</source>
        <translation>%1：这些队列在分区“%3”中的容量之和为 %2，而不是 100。</translation>
    </message>
    <message>
        <source>yarn.resource-types: at most %1 types besides memory and vcores are supported.</source>
        <translation>yarn.resource-types：除 memory 和 vcores 外最多支持 %1 种类型。</translation>
    </message>
    <message>
        <source>%1 is above the queue&apos;s maximum lifetime of %2 seconds.</source>
        <translation>%1 高于队列的最长生存时间 %2 秒。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is listed twice.</source>
        <translation>%1：“%2”列出了两次。</translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the queue can be removed.</source>
        <translation>%1 必须先为 STOPPED，才能移除该队列。</translation>
    </message>
    <message>
        <source>%1 must be STOPPED before the leaf can become a parent.</source>
        <translation>%1 必须先为 STOPPED，叶子队列才能变为父队列。</translation>
    </message>
    <message>
        <source>%1: a refresh cannot lower a queue&apos;s maximum allocation.</source>
        <translation>%1：刷新不能降低队列的最大分配量。</translation>
    </message>
    <message>
        <source>%1: a queue cannot be started while its parent is stopped.</source>
        <translation>%1：父队列已停止时不能启动队列。</translation>
    </message>
    <message>
        <source>The groups in %1 are not modelled: users have none.</source>
        <translation>未对 %1 中的用户组建模：用户不属于任何组。</translation>
    </message>
    <message>
        <source>Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.</source>
        <translation>未对 Hadoop %1 建模，因此采用最接近的 %2 的规则。</translation>
    </message>
    <message>
        <source>%1 comes to %L2% of the cluster, but the queue&apos;s maximum to only %L3%.</source>
        <translation>%1 折合集群的 %L2%，但队列的最大容量只有 %L3%。</translation>
    </message>
    <message>
        <source>%1 is less than its children&apos;s capacities, which add up to %L2 MiB and %L3 vcores.</source>
        <translation>%1 小于其子队列的容量之和（%L2 MiB 和 %L3 个 vcore）。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The cluster as it was at %1. What was running takes its place in the first %2.</source>
        <translation>集群在 %1 时的状态。当时运行的作业会在最初的 %2内就位。</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>时间段的结束早于开始。</translation>
    </message>
</context>
<context>
    <name>SharingText</name>
    <message>
        <source>What may be taken</source>
        <translation>可回收的资源</translation>
    </message>
    <message>
        <source>no queue is over</source>
        <translation>没有队列超出</translation>
    </message>
    <message>
        <source>With %1 in use, no queue holds more than its guarantee, so nothing may be taken.</source>
        <translation>当前已用 %1，没有队列超出其保障量，因此没有可回收的资源。</translation>
    </message>
    <message>
        <source>%1 is %2 over</source>
        <translation>%1 超出 %2</translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees, and all of it may be taken.</source>
        <translation>各队列超出保障量共 %1，全部可以回收。</translation>
    </message>
    <message>
        <source>Queues hold %1 above their guarantees: %2 may be taken, and %3 is untouchable.</source>
        <translation>各队列超出保障量共 %1：%2 可以回收，%3 不可抢占。</translation>
    </message>
    <message>
        <source>%1: %2 used − %3 guaranteed = %4</source>
        <translation>%1：已用 %2 − 保障量 %3 = %4</translation>
    </message>
    <message>
        <source>Each ideal share starts at what the queue uses within its guarantee, plus what is untouchable.</source>
        <translation>每个理想份额的初值是队列在保障量以内的用量，加上不可抢占的量。</translation>
    </message>
    <message>
        <source>%1 starts at %2 and wants more.</source>
        <translation>%1 的初值为 %2，还需要更多。</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 之下</translation>
    </message>
    <message>
        <source>%1 to share</source>
        <translation>可分 %1</translation>
    </message>
    <message numerus="yes">
        <source>The queues under %1 start with %2 of its %3, which leaves %4 for the %Ln queue(s) wanting more.</source>
        <translation>
            <numerusform>%1 下各队列的初值占其 %3 中的 %2，剩余 %4 分给 %Ln 个还有需求的队列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ideal shares</source>
        <translation>理想份额</translation>
    </message>
    <message>
        <source>nothing to share</source>
        <translation>没有可分的资源</translation>
    </message>
    <message numerus="yes">
        <source>settled in %Ln pass(es)</source>
        <translation>
            <numerusform>经 %Ln 遍确定</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and %4 is due %5, which is %6 less.</source>
        <translation>%1 应得 %2，比现有多 %3；%4 应得 %5，比现有少 %6。</translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 more than it holds, and no queue has to give anything up.</source>
        <translation>%1 应得 %2，比现有多 %3，且没有队列需要让出资源。</translation>
    </message>
    <message>
        <source>%1 is due %2, which is %3 less than it holds, although no queue is due more.</source>
        <translation>%1 应得 %2，比现有少 %3，尽管没有队列应得更多。</translation>
    </message>
    <message>
        <source>Every queue is due just what it holds, %1 in all.</source>
        <translation>每个队列的应得量恰好等于其占用量，共 %1。</translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues, which may now pass their guarantees.</source>
        <translation>每一遍都把空闲资源提供给最缺资源的队列，它们现在可以超过保障量。</translation>
    </message>
    <message>
        <source>Each pass offers what is free to the neediest queues. Demand lifts a leaf only to its guarantee.</source>
        <translation>每一遍都把空闲资源提供给最缺资源的队列。需求最多只能把叶子队列提升到其保障量。</translation>
    </message>
    <message>
        <source>Pass %1 under %2</source>
        <translation>第 %1 遍：%2</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>接受 %1</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln neediest queue(s) are level, and accept %1 of the %2 that is free.</source>
        <translation>
            <numerusform>最缺资源的 %Ln 个队列持平，接受空闲的 %2 中的 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no leaf to take from.</source>
        <translation>没有可回收资源的叶子队列。</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln queue(s)</source>
        <translation>
            <numerusform>从 %Ln 个队列回收 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all the round asks %Ln queue(s) for %1.</source>
        <translation>
            <numerusform>本轮共要求 %Ln 个队列让出 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep; the round&apos;s budget cuts that to %3, of which the round asks for %4.</source>
        <translation>%1 比可保留量多占 %2；本轮预算将其削减为 %3，本轮要求让出其中的 %4。</translation>
    </message>
    <message>
        <source>%1 holds %2 more than it may keep, and the round asks for %3 of that.</source>
        <translation>%1 比可保留量多占 %2，本轮要求让出其中的 %3。</translation>
    </message>
    <message>
        <source>scale = %1 ÷ %2 = %3</source>
        <translation>缩放 = %1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>dead zone = %1 × %2 = %3</source>
        <translation>死区 = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>pace = %1 × %2 = %3</source>
        <translation>步调 = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts all %4.</source>
        <translation>%1 最缺资源；空闲的 %3 中有 %2 提供给它，它接受全部 %4。</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, which meets its demand.</source>
        <translation>%1 最缺资源；空闲的 %3 中有 %2 提供给它，它接受 %4，需求得到满足。</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its maximum allows.</source>
        <translation>%1 最缺资源；空闲的 %3 中有 %2 提供给它，它接受 %4，以最大容量为限。</translation>
    </message>
    <message>
        <source>%1 is the neediest; it is offered %2 of the %3 that is free, and accepts %4, as far as its guarantee or its use allows.</source>
        <translation>%1 最缺资源；空闲的 %3 中有 %2 提供给它，它接受 %4，以保障量或用量为限。</translation>
    </message>
    <message>
        <source>the offer</source>
        <translation>提供量</translation>
    </message>
    <message>
        <source>its demand</source>
        <translation>其需求</translation>
    </message>
    <message>
        <source>its maximum</source>
        <translation>其最大容量</translation>
    </message>
    <message>
        <source>its guarantee or use</source>
        <translation>其保障量或用量</translation>
    </message>
    <message>
        <source>%1: fill %2 · offer = %3 × %4 = %5 · accepted %6 · bound: %7</source>
        <translation>%1：满足度 %2 · 提供量 = %3 × %4 = %5 · 接受 %6 · 受限于：%7</translation>
    </message>
    <message>
        <source>Cap and pace</source>
        <translation>限额与步调</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>The script cannot be written: %1.</source>
        <translation>无法写入脚本：%1。</translation>
    </message>
    <message>
        <source>The run was stopped, and nothing was written.</source>
        <translation>运行已停止，未写入任何内容。</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>Save the run as a recording.</source>
        <translation>将本次运行保存为记录文件。</translation>
    </message>
    <message>
        <source>Write the run as a scheduler script.</source>
        <translation>将本次运行写为调度器脚本。</translation>
    </message>
    <message>
        <source>Print the summary as JSON.</source>
        <translation>以 JSON 输出摘要。</translation>
    </message>
    <message>
        <source>Print the names of the bundled scenarios.</source>
        <translation>列出内置场景的名称。</translation>
    </message>
    <message>
        <source>Give a scenario, a configuration or a trace, or try --example reclaim.</source>
        <translation>请提供场景、配置或负载轨迹，或试试 --example reclaim。</translation>
    </message>
    <message>
        <source>A scenario, Hadoop configuration files, and traces: SWIM, SLS, SYNTH, Rumen or DynoYARN.</source>
        <translation>场景、Hadoop 配置文件和负载轨迹：SWIM、SLS、SYNTH、Rumen 或 DynoYARN。</translation>
    </message>
    <message>
        <source>Check the scenario&apos;s expectations, and exit with 1 if one fails.</source>
        <translation>检查场景的预期，有任何一项未达到则以 1 退出。</translation>
    </message>
    <message>
        <source>--list-examples stands alone.</source>
        <translation>--list-examples 只能单独使用。</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>Application “%1” cannot be killed: it is not running.</source>
        <translation>无法终止应用“%1”：它未在运行。</translation>
    </message>
    <message>
        <source>Node “%1” is already in the cluster.</source>
        <translation>节点“%1”已在集群中。</translation>
    </message>
    <message>
        <source>Node “%1” is smaller than the minimum allocation.</source>
        <translation>节点“%1”小于最小分配量。</translation>
    </message>
    <message>
        <source>Node “%1” cannot be lost: it is not in the cluster.</source>
        <translation>节点“%1”无法丢失：它不在集群中。</translation>
    </message>
    <message>
        <source>Node “%1” cannot come back: it was never in the cluster.</source>
        <translation>节点“%1”无法恢复：它从未加入集群。</translation>
    </message>
    <message>
        <source>The resource types cannot change during a run.</source>
        <translation>运行期间不能更改资源类型。</translation>
    </message>
    <message>
        <source>The run is over, so nothing can be changed.</source>
        <translation>运行已结束，无法再更改。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: there is no queue “%2”.</source>
        <translation>应用“%1”被拒绝：没有队列“%2”。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: “%2” is a parent queue.</source>
        <translation>应用“%1”被拒绝：“%2”是父队列。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” is stopped.</source>
        <translation>应用“%1”被拒绝：队列“%2”已停止。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: the cluster held its maximum of applications.</source>
        <translation>应用“%1”被拒绝：集群的应用数已达上限。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” held its maximum of applications.</source>
        <translation>应用“%1”被拒绝：队列“%2”的应用数已达上限。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user had the maximum of applications in queue “%2”.</source>
        <translation>应用“%1”被拒绝：其用户在队列“%2”中的应用数已达上限。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its master is larger than the maximum allocation in queue “%2”.</source>
        <translation>应用“%1”被拒绝：其 AM 大于队列“%2”的最大分配量。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: queue “%2” cannot use its partition.</source>
        <translation>应用“%1”被拒绝：队列“%2”无法使用其分区。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected: its user may not submit to queue “%2”.</source>
        <translation>应用“%1”被拒绝：其用户无权向队列“%2”提交。</translation>
    </message>
    <message>
        <source>Application “%1” was rejected when it was submitted to queue “%2”.</source>
        <translation>应用“%1”在提交到队列“%2”时被拒绝。</translation>
    </message>
    <message>
        <source>Application “%1” gave up: its tasks are larger than the maximum allocation (yarn.scheduler.maximum-allocation-mb and -vcores) or the largest node.</source>
        <translation>应用“%1”已放弃：其任务大于最大分配量（yarn.scheduler.maximum-allocation-mb 和 -vcores）或最大的节点。</translation>
    </message>
    <message>
        <source>Application “%1” gave up: its queue cannot use the partition of its tasks.</source>
        <translation>应用“%1”已放弃：其队列无法使用任务所需的分区。</translation>
    </message>
    <message>
        <source>Only settings and nodes can be changed in an observed cluster.</source>
        <translation>对于观测到的集群，只能更改配置和节点。</translation>
    </message>
    <message>
        <source>The run was ended because no application could make progress. Applications left: %L1, of which the first is “%2”.</source>
        <translation>所有应用都无法推进，运行已结束。剩余应用：%L1 个，第一个是“%2”。</translation>
    </message>
</context>
<context>
    <name>SnapshotText</name>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s), %1 with demand</source>
        <translation>
            <numerusform>%Ln 个队列，%1 个有需求</numerusform>
        </translation>
    </message>
    <message>
        <source>The round sees %1 of %2 in use, and no demand for more.</source>
        <translation>本轮看到 %2 中已用 %1，没有更多需求。</translation>
    </message>
    <message numerus="yes">
        <source>The round sees %1 of %2 in use, and a demand for %3 more in %Ln queue(s).</source>
        <translation>
            <numerusform>本轮看到 %2 中已用 %1，%Ln 个队列还需要 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>budget = %1 × %2 = %3</source>
        <translation>预算 = %1 × %2 = %3</translation>
    </message>
    <message>
        <source>Applications ask for %1, but limits let only %2 count.</source>
        <translation>应用请求 %1，但受上限所限只计 %2。</translation>
    </message>
    <message>
        <source>Reservations hold %1 of what is in use; without them the demand is %2.</source>
        <translation>已用量中有 %1 是预留；除去预留后需求为 %2。</translation>
    </message>
    <message>
        <source>%1 is already killable.</source>
        <translation>%1 已可终止。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a user in a queue</comment>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 counts</source>
        <translation>计入 %1</translation>
    </message>
    <message>
        <source>%1 asks for %2 in %3 and holds %4 against a user limit of %5, so %6 counts as demand.</source>
        <translation>%1 在 %3 中请求 %2，已占用 %4，用户上限为 %5，因此 %6 计为需求。</translation>
    </message>
    <message>
        <source>room = %1 − %2 = %3</source>
        <translation>余量 = %1 − %2 = %3</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>This is not a file that can be read again.</source>
        <translation>这不是可以再次读取的文件。</translation>
    </message>
    <message>
        <source>The file ends before this line, so it has changed since the import.</source>
        <translation>文件在此行之前就结束了，说明导入后它已被更改。</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Waiting %1</source>
        <translation>已等待 %1</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>不健康</translation>
    </message>
    <message>
        <source>Decommissioning</source>
        <translation>正在退役</translation>
    </message>
    <message>
        <source>Decommissioned</source>
        <translation>已退役</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Rebooted</source>
        <translation>已重启</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>观测到</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>已激活</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>已领取</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>Killable</source>
        <translation>可终止</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation>取消预留</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation>节点本地</translation>
    </message>
    <message>
        <source>Rack-local</source>
        <translation>机架本地</translation>
    </message>
    <message>
        <source>Off-switch</source>
        <translation>跨机架</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>正在排空</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>已退出</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation>随节点丢失</translation>
    </message>
    <message>
        <source>Ended with its attempt</source>
        <translation>随尝试结束</translation>
    </message>
    <message>
        <source>Lost in a restart</source>
        <translation>因重启丢失</translation>
    </message>
</context>
<context>
    <name>StepColumn</name>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待分配</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>保障量</translation>
    </message>
    <message>
        <source>Untouchable</source>
        <translation>不可抢占</translation>
    </message>
    <message>
        <source>May be taken</source>
        <translation>可回收</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>Excess</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>To take</source>
        <translation>应回收</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大容量</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Default partition</source>
        <translation>默认分区</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 时</translation>
    </message>
    <message>
        <source>About this run</source>
        <translation>关于本次运行</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待分配</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>What is selected does not exist at this time. Move the playhead to see it.</source>
        <translation>所选对象此时不存在。请移动播放头查看。</translation>
    </message>
    <message>
        <source>Click a queue, node, application or container to inspect it.</source>
        <translation>点击队列、节点、应用或容器以查看详情。</translation>
    </message>
    <message>
        <source>Leaf queue</source>
        <translation>叶子队列</translation>
    </message>
    <message>
        <source>Parent queue</source>
        <translation>父队列</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>保障量</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大容量</translation>
    </message>
    <message>
        <source>Ideal share</source>
        <translation>理想份额</translation>
    </message>
    <message>
        <source>Masters, of their limit</source>
        <translation>AM / 上限</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父队列</translation>
    </message>
    <message>
        <source>Lost node</source>
        <translation>丢失的节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>It is submitted after the playhead. This is how it was last recorded.</source>
        <translation>它在播放头之后才提交。这是它最后被记录的状态。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Containers allocated</source>
        <translation>已分配容器</translation>
    </message>
    <message>
        <source>Containers preempted</source>
        <translation>被抢占容器</translation>
    </message>
    <message>
        <source>Master container #%1</source>
        <translation>AM 容器 #%1</translation>
    </message>
    <message>
        <source>Container #%1</source>
        <translation>容器 #%1</translation>
    </message>
    <message>
        <source>Reservation #%1</source>
        <translation>预留 #%1</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>结束方式</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>Held for</source>
        <translation>占用时长</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机架</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>本地性</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>已领取</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>Spared</source>
        <translation>幸免</translation>
    </message>
    <message>
        <source>Unreserved</source>
        <translation>取消预留</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Containers so far</source>
        <translation>累计容器</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Attempt %1 activated</source>
        <translation>尝试 %1 已激活</translation>
    </message>
    <message>
        <source>Attempt %1 launched</source>
        <translation>尝试 %1 已启动</translation>
    </message>
    <message>
        <source>Attempt %1 failed</source>
        <translation>尝试 %1 失败</translation>
    </message>
    <message>
        <source>Unknown queue</source>
        <translation>未知队列</translation>
    </message>
    <message>
        <source>Unknown node</source>
        <translation>未知节点</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Left the cluster</source>
        <translation>离开集群</translation>
    </message>
    <message>
        <source>The source does not tell its exit status.</source>
        <translation>数据源不提供其退出状态。</translation>
    </message>
    <message>
        <source>none inferred</source>
        <translation>未推断出</translation>
    </message>
    <message>
        <source>Gone by</source>
        <translation>最迟消失于</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation>Hadoop %1</translation>
    </message>
    <message>
        <source>Dominant resource</source>
        <translation>主导资源</translation>
    </message>
    <message>
        <source>Memory only</source>
        <translation>仅内存</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>资源计算器</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>%1 MiB: %2</source>
        <translation>%1 MiB：%2</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>note: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte-order mark.</source>
        <translation>这不是文本文件，或是不带字节序标记的 UTF-16。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>压缩文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>此行不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB.</source>
        <translation>文本超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>此行超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file grows more than %1-fold when it is unpacked, which is the limit. Unpack it yourself if you trust it.</source>
        <translation>文件解压后膨胀超过 %1 倍的上限。如果您信任它，请自行解压。</translation>
    </message>
    <message>
        <source>The archive is protected by a password. Unpack it first.</source>
        <translation>压缩包受密码保护。请先解压。</translation>
    </message>
    <message>
        <source>This is an archive, not a text file.</source>
        <translation>这是压缩包，不是文本文件。</translation>
    </message>
    <message>
        <source>This line holds a NUL byte, so the file is damaged.</source>
        <translation>此行含有 NUL 字节，说明文件已损坏。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 lines.</source>
        <translation>文件超过 %L1 行的上限。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Still there at %1, after %2</source>
        <translation>%1 时仍存在，已持续 %2</translation>
    </message>
    <message>
        <source>Finished at %1, after %2</source>
        <translation>于 %1 完成，历时 %2</translation>
    </message>
    <message>
        <source>Failed at %1, after %2</source>
        <translation>于 %1 失败，历时 %2</translation>
    </message>
    <message>
        <source>Killed by preemption at %1, after %2</source>
        <translation>于 %1 被抢占终止，历时 %2</translation>
    </message>
    <message>
        <source>Released by its master at %1, after %2</source>
        <translation>于 %1 被其 AM 释放，历时 %2</translation>
    </message>
    <message>
        <source>Lost with its node at %1, after %2</source>
        <translation>于 %1 随节点丢失，历时 %2</translation>
    </message>
    <message>
        <source>Ended with its attempt or by a restart at %1, after %2</source>
        <translation>于 %1 随尝试或因重启结束，历时 %2</translation>
    </message>
    <message>
        <source>Reservation given up at %1, after %2</source>
        <translation>于 %1 放弃预留，历时 %2</translation>
    </message>
    <message>
        <source>Ended for an unknown reason at %1, after %2</source>
        <translation>于 %1 因未知原因结束，历时 %2</translation>
    </message>
    <message>
        <source>master</source>
        <translation>AM</translation>
    </message>
    <message>
        <source>Reserved at %1</source>
        <translation>于 %1 预留</translation>
    </message>
    <message>
        <source>Allocated at %1</source>
        <translation>于 %1 分配</translation>
    </message>
    <message>
        <source>Acquired at %1</source>
        <translation>于 %1 领取</translation>
    </message>
    <message>
        <source>Running at %1</source>
        <translation>于 %1 开始运行</translation>
    </message>
    <message>
        <source>Warned at %1</source>
        <translation>于 %1 被警告</translation>
    </message>
    <message>
        <source>Spared at %1</source>
        <translation>于 %1 幸免</translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) killed by preemption at %1</source>
        <translation>
            <numerusform>%Ln 个容器于 %1 被抢占终止</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) warned at %1</source>
        <translation>
            <numerusform>%Ln 个容器于 %1 被警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) spared at %1</source>
        <translation>
            <numerusform>%Ln 个容器于 %1 幸免</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln container(s) from %1 to %2</source>
        <translation>
            <numerusform>%1 至 %2 共 %Ln 个容器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 full, mostly with %2</source>
        <translation>占用 %1，主要是 %2</translation>
    </message>
    <message>
        <source>Click to show every lane</source>
        <translation>点击显示所有泳道</translation>
    </message>
    <message>
        <source>Click to zoom in</source>
        <translation>点击放大</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln container(s) at once</source>
        <translation>
            <numerusform>同时最多 %Ln 个容器</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 of its memory is used</source>
        <translation>其内存已用约 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln node(s)</source>
        <translation>
            <numerusform>%1 · %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to fold it</source>
        <translation>点击折叠</translation>
    </message>
    <message>
        <source>Click to show its nodes</source>
        <translation>点击显示其节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>经过</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>“%1” must be text or a number.</source>
        <translation>“%1”必须是文本或数字。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>This object needs “%1”, a list of objects.</source>
        <translation>此对象需要“%1”（对象列表）。</translation>
    </message>
    <message>
        <source>This is not valid JSON: an object should start here.</source>
        <translation>这不是有效的 JSON：此处应是一个对象的开头。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This trace has neither jobs nor nodes.</source>
        <translation>此负载轨迹既没有作业也没有节点。</translation>
    </message>
    <message>
        <source>Its times are dates, so the run starts with the first job.</source>
        <translation>其时间是日期，因此运行从第一个作业开始。</translation>
    </message>
    <message>
        <source>Job “%1” starts more than ten years after the first.</source>
        <translation>作业“%1”比第一个作业晚十年以上。</translation>
    </message>
    <message>
        <source>A node can be in one partition only, so its first label is used.</source>
        <translation>一个节点只能属于一个分区，因此使用其第一个标签。</translation>
    </message>
    <message>
        <source>An empty node was skipped.</source>
        <translation>已跳过一个空节点。</translation>
    </message>
    <message>
        <source>A task needs “container.duration.ms”, or “container.start.ms” and “container.end.ms”.</source>
        <translation>任务需要“container.duration.ms”，或者“container.start.ms”和“container.end.ms”。</translation>
    </message>
    <message>
        <source>Opportunistic containers are run as guaranteed ones.</source>
        <translation>机会型容器按保障型容器运行。</translation>
    </message>
    <message>
        <source>A job needs “job.start.ms”.</source>
        <translation>作业需要“job.start.ms”。</translation>
    </message>
    <message>
        <source>A SWIM job has 6 columns (name, submission second, gap, and input, shuffle and output bytes), but this line has %1.</source>
        <translation>SWIM 作业有 6 列（名称、提交秒数、间隔，以及输入、shuffle 和输出字节数），但此行有 %1 列。</translation>
    </message>
    <message>
        <source>Column %1 must be a whole number of 0 or more, not “%2”.</source>
        <translation>第 %1 列必须是大于等于 0 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>This line was skipped as a heading.</source>
        <translation>此行作为标题被跳过。</translation>
    </message>
    <message>
        <source>This trace has no jobs.</source>
        <translation>此负载轨迹没有作业。</translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect.</source>
        <translation>%1 未知，不起作用。</translation>
    </message>
    <message>
        <source>%1 is unknown and has no effect. Did you mean %2?</source>
        <translation>%1 未知，不起作用。是否指 %2？</translation>
    </message>
    <message>
        <source>A request needs “runtimes” or “averageRuntime”, of at most ten years.</source>
        <translation>请求需要“runtimes”或“averageRuntime”，且不超过十年。</translation>
    </message>
    <message>
        <source>Where “numInstances” and the number of “runtimes” differ, “numInstances” counts, and the times are taken in turn.</source>
        <translation>“numInstances”与“runtimes”的个数不一致时，以“numInstances”为准，时间轮流取用。</translation>
    </message>
    <message>
        <source>A DynoYARN application needs “submitTime”.</source>
        <translation>DynoYARN 应用需要“submitTime”。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>“%1”必须是列表。</translation>
    </message>
    <message>
        <source>“%1” must be a number of 0 or more, not “%2”.</source>
        <translation>“%1”必须是大于等于 0 的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>This object needs “%1”, an object.</source>
        <translation>此对象需要“%1”（对象）。</translation>
    </message>
    <message>
        <source>Attempts without a start or an end are left out.</source>
        <translation>没有开始或结束时间的尝试不计入。</translation>
    </message>
    <message>
        <source>A Rumen job needs “submitTime”.</source>
        <translation>Rumen 作业需要“submitTime”。</translation>
    </message>
    <message>
        <source>Jobs whose time of submission is unknown are left out.</source>
        <translation>提交时间未知的作业不计入。</translation>
    </message>
    <message>
        <source>This list needs an entry with a weight above 0.</source>
        <translation>此列表需要一个权重大于 0 的条目。</translation>
    </message>
    <message>
        <source>“%1” needs “val”, or “discrete” with as many “weights”.</source>
        <translation>“%1”需要“val”，或“discrete”加上同样数量的“weights”。</translation>
    </message>
    <message>
        <source>A SYNTH workload needs “num_jobs”.</source>
        <translation>SYNTH 负载需要“num_jobs”。</translation>
    </message>
    <message>
        <source>A size needs “memoryMB”.</source>
        <translation>大小需要“memoryMB”。</translation>
    </message>
    <message>
        <source>This line was skipped as a spreadsheet&apos;s total.</source>
        <translation>此行作为电子表格的合计行被跳过。</translation>
    </message>
    <message>
        <source>Each attempt of a map or a reduce becomes a task, and reduces wait for all maps. Where a job gives no size, a container has %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation>map 或 reduce 的每次尝试都成为一个任务，reduce 等待所有 map 完成。作业未给出大小时，容器为 %L1 MiB（yarn.sls.container.memory.mb）。</translation>
    </message>
    <message>
        <source>Containers without a size have %L1 MiB (yarn.sls.container.memory.mb).</source>
        <translation>未指定大小的容器有 %L1 MiB（yarn.sls.container.memory.mb）。</translation>
    </message>
    <message>
        <source>This job would have more than %L1 tasks, or one of more than ten years.</source>
        <translation>此作业的任务会超过 %L1 个，或有任务超过十年。</translation>
    </message>
    <message>
        <source>SWIM gives only bytes, so each job gets one map of %L1 MiB per %L2 MiB of input and one reduce of %L3 MiB per %L4 MiB of shuffle and output. A task takes %L5 s, and a second more for every %L6 MiB. The settings yarnscope.trace.* change this.</source>
        <translation>SWIM 只给出字节数，因此每个作业每 %L2 MiB 输入对应一个 %L1 MiB 的 map，每 %L4 MiB 的 shuffle 和输出对应一个 %L3 MiB 的 reduce。任务耗时 %L5 秒，每 %L6 MiB 再加一秒。可通过 yarnscope.trace.* 配置更改。</translation>
    </message>
    <message>
        <source>A task time of 1 is read as %L1 ms (yarnscope.trace.synth-time-unit). Deadlines and reservations of the plan are not simulated.</source>
        <translation>任务时间 1 按 %L1 毫秒计（yarnscope.trace.synth-time-unit）。不模拟计划中的截止时间和预约。</translation>
    </message>
    <message>
        <source>A trace may list up to %L1 jobs and tasks.</source>
        <translation>负载轨迹最多列出 %L1 个作业和任务。</translation>
    </message>
    <message>
        <source>Nodes without a size have %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb and yarn.sls.nm.vcores).</source>
        <translation>未指定大小的节点有 %L1 MiB 和 %2 个 vcore（yarn.sls.nm.memory.mb 和 yarn.sls.nm.vcores）。</translation>
    </message>
    <message>
        <source>The first job&apos;s time is %1, which looks like seconds since 1970. It is read as milliseconds, like all times of this format.</source>
        <translation>第一个作业的时间是 %1，看起来像自 1970 年起的秒数。它与此格式的所有时间一样按毫秒读取。</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>1 vcore</source>
        <translation>1 vcore</translation>
    </message>
    <message>
        <source>%1 vcores</source>
        <translation>%1 vcore</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
</context>
<context>
    <name>WaitSheet</name>
    <message>
        <source>Why it waits, reconstructed</source>
        <translation>等待原因（重建）</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>Trying fixes on a copy…</source>
        <translation>正在副本上试验解决办法…</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Ahead of it</source>
        <translation>排在它前面</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>占用者</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Hadoop says</source>
        <translation>Hadoop 报告</translation>
    </message>
    <message>
        <source>Behind that</source>
        <translation>其后的障碍</translation>
    </message>
    <message>
        <source>Smallest fix</source>
        <translation>最小改动</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或者</translation>
    </message>
    <message>
        <source>Copy as XML</source>
        <translation>复制为 XML</translation>
    </message>
    <message>
        <source>No change that was tried helps</source>
        <translation>试过的更改都无效</translation>
    </message>
    <message>
        <source>If nothing is done</source>
        <translation>如果不做处理</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>发生的变化</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Not enough alone</source>
        <translation>仅此还不够</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>比较运行</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>This is for a cluster, not for files.</source>
        <translation>此项适用于集群，不适用于文件。</translation>
    </message>
    <message>
        <source>A sweep has several changes. Choose one, and give it with --set.</source>
        <translation>参数扫描包含多个更改。请选定一个，并用 --set 指定。</translation>
    </message>
    <message>
        <source>Give an input or an example to fork.</source>
        <translation>请提供用于分叉的输入或示例。</translation>
    </message>
    <message>
        <source>%1 is changed again later in the run, so the new value holds only until then.</source>
        <translation>%1 在之后的运行中还会被更改，因此新值只保持到那时。</translation>
    </message>
    <message>
        <source>This is more than the queue&apos;s maximum allocation.</source>
        <translation>这超过了队列的最大分配量。</translation>
    </message>
    <message>
        <source>Queue “%1” would reject it. Name a leaf queue that is running, and that user “%2” may submit to.</source>
        <translation>队列“%1”会拒绝它。请指定一个运行中且用户“%2”有权提交的叶子队列。</translation>
    </message>
    <message>
        <source>The run ends at this moment, so no change has any effect.</source>
        <translation>运行在此刻结束，因此任何更改都不起作用。</translation>
    </message>
    <message>
        <source>Removed nodes go at once, and their containers are lost.</source>
        <translation>被移除的节点立即离开，其容器随之丢失。</translation>
    </message>
    <message>
        <source>Node “%1” would be smaller than the minimum allocation.</source>
        <translation>节点“%1”会小于最小分配量。</translation>
    </message>
    <message>
        <source>%1 is no setting of the scheduler, and has no effect.</source>
        <translation>%1 不是调度器的配置项，不起作用。</translation>
    </message>
    <message>
        <source>These settings need a restart, so the variant restarts the ResourceManager at the fork. Its containers live on.</source>
        <translation>这些配置需要重启，因此变体会在分叉处重启 ResourceManager。容器继续运行。</translation>
    </message>
    <message>
        <source>A recorded simulation is repeated exactly, so it has only its own seed.</source>
        <translation>已记录的模拟会被精确重复，因此只能使用它自己的种子。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>配置没有不同。</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>在 %1 中：</translation>
    </message>
    <message>
        <source>Remove %1, which was %2</source>
        <translation>删除 %1，原为 %2</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>was not set</source>
        <translation>原先未设置</translation>
    </message>
    <message>
        <source>read only at a restart</source>
        <translation>仅在重启时读取</translation>
    </message>
    <message>
        <source>The change cannot be written: %1.</source>
        <translation>无法写入更改：%1。</translation>
    </message>
    <message>
        <source>This is for a simulation, not for the files of a real cluster.</source>
        <translation>此项适用于模拟，不适用于真实集群的文件。</translation>
    </message>
    <message>
        <source>A recording is the whole baseline. Give changes with --set, --with, --add-nodes, --remove-nodes or --submit.</source>
        <translation>记录文件就是完整的基线。请用 --set、--with、--add-nodes、--remove-nodes 或 --submit 指定更改。</translation>
    </message>
    <message>
        <source>%1 is varied, so it can be given only once.</source>
        <translation>%1 参与扫描，因此只能指定一次。</translation>
    </message>
    <message>
        <source>Give the values to try, with commas between them.</source>
        <translation>请给出要尝试的值，用逗号分隔。</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>集群没有分区“%1”。</translation>
    </message>
    <message>
        <source>Node “%1” is not in the cluster at that moment.</source>
        <translation>节点“%1”当时不在集群中。</translation>
    </message>
    <message>
        <source>This must be given.</source>
        <translation>此项必填。</translation>
    </message>
    <message>
        <source>This must be more than nothing.</source>
        <translation>此项必须大于零。</translation>
    </message>
    <message>
        <source>“%1” is not KEY=A,B,C.</source>
        <translation>“%1”不是 KEY=A,B,C 格式。</translation>
    </message>
    <message>
        <source>“%1” is not FIELD=VALUE. The fields are queue, tasks, memory, vcores, duration, name, user and master.</source>
        <translation>“%1”不是 FIELD=VALUE 格式。可用字段有 queue、tasks、memory、vcores、duration、name、user 和 master。</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>记录值</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Applications that were rejected, failed, were killed, or were left when the run ended.</source>
        <translation>被拒绝、失败、被终止或在运行结束时仍未完成的应用。</translation>
    </message>
    <message>
        <source>Median duration</source>
        <translation>时长中位数</translation>
    </message>
    <message>
        <source>The median time from an application&apos;s submission to its finish.</source>
        <translation>应用从提交到完成所用时间的中位数。</translation>
    </message>
    <message>
        <source>95% duration</source>
        <translation>P95 时长</translation>
    </message>
    <message>
        <source>The 95th percentile of the time from an application&apos;s submission to its finish.</source>
        <translation>应用从提交到完成所用时间的第 95 百分位数。</translation>
    </message>
    <message>
        <source>95% wait</source>
        <translation>P95 等待</translation>
    </message>
    <message>
        <source>The 95th percentile of the time from the request for a container to its allocation.</source>
        <translation>容器从请求到分配所用时间的第 95 百分位数。</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>等待中位数</translation>
    </message>
    <message>
        <source>The median time from the request for a container to its allocation.</source>
        <translation>容器从请求到分配所用时间的中位数。</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>终止数</translation>
    </message>
    <message>
        <source>Containers killed by preemption.</source>
        <translation>被抢占终止的容器。</translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation>损失的工作量</translation>
    </message>
    <message>
        <source>Memory times run time of the containers that were killed, given back after a warning, or lost with their node or their master.</source>
        <translation>被终止、警告后归还，或随节点或 AM 丢失的容器的内存乘以运行时间。</translation>
    </message>
    <message>
        <source>Last finish</source>
        <translation>最后完成</translation>
    </message>
    <message>
        <source>When the last application finished.</source>
        <translation>最后一个应用完成的时间。</translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation>节点本地</translation>
    </message>
    <message>
        <source>The share of the tasks&apos; containers that were placed on a preferred node.</source>
        <translation>被放置在偏好节点上的任务容器所占的比例。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The mean share of the cluster&apos;s memory in use, until the run ends.</source>
        <translation>到运行结束为止，集群内存的平均使用比例。</translation>
    </message>
    <message>
        <source>Memory-seconds</source>
        <translation>内存秒</translation>
    </message>
    <message>
        <source>Memory times the time for which it was held.</source>
        <translation>内存乘以其被占用的时间。</translation>
    </message>
    <message>
        <source>%1 GiB·h</source>
        <translation>%1 GiB·h</translation>
    </message>
    <message>
        <source>%1 GiB·s</source>
        <translation>%1 GiB·s</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>no decision</source>
        <translation>没有决策</translation>
    </message>
    <message>
        <source>%1 is accepted</source>
        <translation>%1 被接受</translation>
    </message>
    <message>
        <source>%1 is rejected</source>
        <translation>%1 被拒绝</translation>
    </message>
    <message>
        <source>%1 passes the master limits</source>
        <translation>%1 通过 AM 上限检查</translation>
    </message>
    <message>
        <source>%1 gets %2 on %3</source>
        <translation>%1 在 %3 上获得 %2</translation>
    </message>
    <message>
        <source>%1 reserves %2</source>
        <translation>%1 预留 %2</translation>
    </message>
    <message>
        <source>%1 gives up its reservation of %2</source>
        <translation>%1 放弃对 %2 的预留</translation>
    </message>
    <message>
        <source>%1 is warned about %2</source>
        <translation>%1 收到关于 %2 的警告</translation>
    </message>
    <message>
        <source>%1 of %2 becomes killable</source>
        <translation>%2 的 %1 变为可终止</translation>
    </message>
    <message>
        <source>%1 loses %2 to preemption</source>
        <translation>%1 因抢占失去 %2</translation>
    </message>
    <message>
        <source>%1 of %2 ends with status %3</source>
        <translation>%2 的 %1 以状态 %3 结束</translation>
    </message>
    <message>
        <source>an attempt of %1 ends</source>
        <translation>%1 的一次尝试结束</translation>
    </message>
    <message>
        <source>Nothing changes: every decision is the same.</source>
        <translation>没有变化：所有决策都相同。</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>%1 受损。</translation>
    </message>
    <message>
        <source>%1 lose.</source>
        <translation>%1 受损。</translation>
    </message>
    <message>
        <source>Nobody loses or gains notably.</source>
        <translation>没有谁明显受损或受益。</translation>
    </message>
    <message>
        <source>Nobody loses.</source>
        <translation>没有谁受损。</translation>
    </message>
    <message>
        <source>%1 gains.</source>
        <translation>%1 受益。</translation>
    </message>
    <message>
        <source>%1 gain.</source>
        <translation>%1 受益。</translation>
    </message>
    <message>
        <source>No queue gains.</source>
        <translation>没有队列受益。</translation>
    </message>
    <message>
        <source>Its median application takes %1 instead of %2.</source>
        <translation>其应用时长的中位数为 %1，原为 %2。</translation>
    </message>
    <message>
        <source>Its slowest applications take %1 instead of %2.</source>
        <translation>其最慢的应用耗时 %1，原为 %2。</translation>
    </message>
    <message>
        <source>Its 95th-percentile wait is %1 instead of %2.</source>
        <translation>其 P95 等待时间为 %1，原为 %2。</translation>
    </message>
    <message>
        <source>Its median wait is %1 instead of %2.</source>
        <translation>其等待时间的中位数为 %1，原为 %2。</translation>
    </message>
    <message>
        <source>Its lost work is %1 instead of %2.</source>
        <translation>其损失的工作量为 %1，原为 %2。</translation>
    </message>
    <message>
        <source>%1 in %2 no longer finishes.</source>
        <translation>%2 中的 %1 不再能完成。</translation>
    </message>
    <message>
        <source>%1 in %2 now finishes.</source>
        <translation>%2 中的 %1 现在能完成了。</translation>
    </message>
    <message>
        <source>%1 in %2 loses most: it takes %3 instead of %4.</source>
        <translation>%2 中的 %1 受损最大：耗时 %3，原为 %4。</translation>
    </message>
    <message>
        <source>%1 in %2 gains most: it takes %3 instead of %4.</source>
        <translation>%2 中的 %1 受益最大：耗时 %3，原为 %4。</translation>
    </message>
    <message>
        <source>The added application %1 takes %2.</source>
        <translation>新增的应用 %1 耗时 %2。</translation>
    </message>
    <message>
        <source>The added application %1 does not finish.</source>
        <translation>新增的应用 %1 无法完成。</translation>
    </message>
    <message>
        <source>No decision differs.</source>
        <translation>决策没有不同。</translation>
    </message>
    <message>
        <source>The first decision that differs is at %1. Baseline: %2. Variant: %3.</source>
        <translation>第一个不同的决策在 %1。基线：%2。变体：%3。</translation>
    </message>
    <message>
        <source>The recording holds no work after this moment, so the baseline&apos;s error is unknown.</source>
        <translation>记录中此刻之后没有作业，因此基线的误差未知。</translation>
    </message>
    <message>
        <source>The baseline runs work in %1 while the recording has none there.</source>
        <translation>基线在 %1 中运行了作业，而记录中那里没有。</translation>
    </message>
    <message>
        <source>The baseline matches the recording in every queue&apos;s memory-seconds.</source>
        <translation>基线中每个队列的内存秒都与记录一致。</translation>
    </message>
    <message>
        <source>The baseline&apos;s largest error against the recording is %1, in the memory-seconds of %2.</source>
        <translation>基线相对于记录的最大误差为 %1，出现在 %2 的内存秒上。</translation>
    </message>
    <message>
        <source>Figures are means of %1 seeds, with their range.</source>
        <translation>各指标为 %1 个种子的均值及其范围。</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) added</source>
        <translation>
            <numerusform>添加 %Ln 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) removed</source>
        <translation>
            <numerusform>移除 %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 submitted to %2</source>
        <translation>向 %2 提交 %1</translation>
    </message>
    <message>
        <source>yarn rmadmin -refreshQueues is enough: no restart is needed.</source>
        <translation>运行 yarn rmadmin -refreshQueues 即可：无需重启。</translation>
    </message>
    <message>
        <source>refreshQueues is not enough: the ResourceManager must be restarted.</source>
        <translation>refreshQueues 不够：必须重启 ResourceManager。</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2.</source>
        <translation>基线 %1，变体 %2。</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: better.</source>
        <translation>基线 %1，变体 %2：更好。</translation>
    </message>
    <message>
        <source>Baseline %1, variant %2: worse.</source>
        <translation>基线 %1，变体 %2：更差。</translation>
    </message>
    <message numerus="yes">
        <source>No queue loses as a whole, but %Ln application(s) do.</source>
        <translation>
            <numerusform>没有队列整体受损，但有 %Ln 个应用受损。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish later.</source>
        <translation>
            <numerusform>%Ln 个应用完成得更晚。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) finish sooner.</source>
        <translation>
            <numerusform>%Ln 个应用完成得更早。</numerusform>
        </translation>
    </message>
    <message>
        <source>the ResourceManager restarts</source>
        <translation>ResourceManager 重启</translation>
    </message>
    <message>
        <source>Its count of unfinished applications is %1 instead of %2.</source>
        <translation>其未完成的应用数为 %1，原为 %2。</translation>
    </message>
    <message>
        <source>Preemption kills %1 of its containers instead of %2.</source>
        <translation>抢占终止了它的 %1 个容器，原为 %2 个。</translation>
    </message>
    <message>
        <source>%1 in %2 takes %3 instead of %4.</source>
        <translation>%2 中的 %1 耗时 %3，原为 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more queue(s)</source>
        <translation>
            <numerusform>另外 %Ln 个队列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Do not rely on this verdict: the baseline does not repeat the recording.</source>
        <translation>请勿依赖此结论：基线未能重现记录。</translation>
    </message>
    <message>
        <source>This verdict is unchecked: the recording holds no work after this moment, so every duration is a guess and nothing new arrives. Fork earlier for a firmer one.</source>
        <translation>此结论未经验证：记录中此刻之后没有作业，因此所有时长都是估计的，也没有新作业到达。更早分叉可得到更可靠的结论。</translation>
    </message>
    <message>
        <source>This verdict is rough: most tasks did not end within the recording, so their durations are guesses. A longer recording gives a firmer one.</source>
        <translation>此结论较粗略：多数任务未在记录期间结束，其时长是估计的。更长的记录可得到更可靠的结论。</translation>
    </message>
    <message>
        <source>A container in this queue can have at most %L1 MiB and %2 vcores.</source>
        <translation>此队列中的容器最多有 %L1 MiB 和 %2 个 vcore。</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 combinations.</source>
        <translation>参数扫描最多有 %L1 种组合。</translation>
    </message>
    <message>
        <source>Hadoop would refuse %L1 of the %L2 combinations, so they are left out.</source>
        <translation>Hadoop 会拒绝 %L2 种组合中的 %L1 种，已略过。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Only this application: its id, number or name.</source>
        <translation>只看此应用：其 ID、编号或名称。</translation>
    </message>
    <message>
        <source>Print the answer as JSON.</source>
        <translation>以 JSON 输出答案。</translation>
    </message>
    <message>
        <source>The recording has no applications.</source>
        <translation>记录中没有应用。</translation>
    </message>
    <message>
        <source>There is no application “%1”. The recording has %2 to %3.</source>
        <translation>没有应用“%1”。记录中有 %2 至 %3。</translation>
    </message>
    <message>
        <source>Fixes are tried for the first %1 applications. Ask about another with --application.</source>
        <translation>只为前 %1 个应用试验解决办法。可用 --application 查询其他应用。</translation>
    </message>
    <message>
        <source>Nothing waits at %1.</source>
        <translation>%1 时没有应用在等待。</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>此外：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>A recording, or a ResourceManager&apos;s address.</source>
        <translation>记录文件或 ResourceManager 的地址。</translation>
    </message>
    <message>
        <source>This offset or date, not the end.</source>
        <translation>使用此偏移量或日期，而不是结束时刻。</translation>
    </message>
    <message>
        <source>Why this container ended.</source>
        <translation>此容器为何结束。</translation>
    </message>
    <message>
        <source>What deserves attention, ranked.</source>
        <translation>值得关注的问题，按重要性排序。</translation>
    </message>
    <message>
        <source>What changed from this time until --at.</source>
        <translation>从此时间到 --at 之间的变化。</translation>
    </message>
    <message>
        <source>Ask one question: --application, --container, --findings or --from.</source>
        <translation>一次只能问一个问题：--application、--container、--findings 或 --from。</translation>
    </message>
    <message>
        <source>“%1” is later than --at.</source>
        <translation>“%1”晚于 --at。</translation>
    </message>
    <message>
        <source>“%1” is submitted only later, at %2.</source>
        <translation>“%1”要到 %2 才提交。</translation>
    </message>
    <message>
        <source>Hadoop says: %1</source>
        <translation>Hadoop 报告：%1</translation>
    </message>
    <message>
        <source>No master waits at %1. The source does not tell what running applications ask for.</source>
        <translation>%1 时没有 AM 在等待。数据源不提供运行中应用的请求。</translation>
    </message>
    <message>
        <source>%1 was rejected.</source>
        <translation>%1 被拒绝。</translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it has ended (%3).</source>
        <translation>%1 在 %2 时没有等待：它已结束（%3）。</translation>
    </message>
    <message>
        <source>%1 does not wait at %2: it asks for nothing.</source>
        <translation>%1 在 %2 时没有等待：它没有任何请求。</translation>
    </message>
    <message>
        <source>The source does not tell what %1 asks for at %2.</source>
        <translation>数据源不提供 %1 在 %2 时的请求。</translation>
    </message>
    <message>
        <source>Reconstructed by our engine from what was observed at %1 UTC.</source>
        <translation>由我们的引擎根据 %1 UTC 的观测数据重建。</translation>
    </message>
    <message>
        <source>No findings at %1.</source>
        <translation>%1 时未发现问题。</translation>
    </message>
    <message>
        <source>Not enough alone: %1</source>
        <translation>仅此还不够：%1</translation>
    </message>
</context>
<context>
    <name>WindowOptions</name>
    <message>
        <source>&quot;%1&quot; is not a size from %2x%3 to %4x%5.</source>
        <translation>“%1”不是 %2x%3 到 %4x%5 之间的尺寸。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown. The choices are: %2.</source>
        <translation>“%1”未知。可选：%2。</translation>
    </message>
    <message>
        <source>Draw the window to a file and exit. Needs no display.</source>
        <translation>将窗口绘制到文件后退出。无需图形界面。</translation>
    </message>
    <message>
        <source>Go to this time and pause. A screenshot shows the end without it.</source>
        <translation>转到此时间并暂停。不指定时截图显示结束时刻。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>The window&apos;s size, such as 1366x768.</source>
        <translation>窗口大小，例如 1366x768。</translation>
    </message>
    <message>
        <source>Then select what Find would: an id, a name, a node or a queue.</source>
        <translation>然后选中“查找”会找到的对象：ID、名称、节点或队列。</translation>
    </message>
    <message>
        <source>Then mark the range from this time, and show what changed.</source>
        <translation>然后标记从此时间开始的时间段，并显示其间的变化。</translation>
    </message>
    <message>
        <source>The arrangement of the views: %1.</source>
        <translation>视图的布局：%1。</translation>
    </message>
    <message>
        <source>Show this preemption round, or “next”, in the Debug layout.</source>
        <translation>在“调试”布局中显示这一轮抢占，或“next”。</translation>
    </message>
    <message>
        <source>Stand at this step of it, such as size, 4 or share:2.</source>
        <translation>停在其中的这一步，例如 size、4 或 share:2。</translation>
    </message>
    <message>
        <source>Draw the what-if of this setting, forked --at.</source>
        <translation>绘制此配置的假设分析，在 --at 处分叉。</translation>
    </message>
    <message>
        <source>Draw the what-if of a sweep.</source>
        <translation>绘制参数扫描的假设分析。</translation>
    </message>
    <message>
        <source>It needs --round.</source>
        <translation>它需要 --round。</translation>
    </message>
    <message>
        <source>This is for --screenshot. In the window, press What if.</source>
        <translation>此项用于 --screenshot。在窗口中请点击“假设分析”。</translation>
    </message>
</context>
<context>
    <name>yarnscope::AddNodesDialog</name>
    <message>
        <source>Add nodes</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>They join the cluster now, empty.</source>
        <translation>它们会立即以空节点加入集群。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>每个的内存</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>每个的 vcore</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机架</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
</context>
<context>
    <name>yarnscope::ApplicationTable</name>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>No application has been submitted by this time.</source>
        <translation>到此时为止没有提交过应用。</translation>
    </message>
    <message>
        <source>This source names no application by this time.</source>
        <translation>此数据源到此时为止没有提到任何应用。</translation>
    </message>
</context>
<context>
    <name>yarnscope::AssumptionsPage</name>
    <message>
        <source>What was assumed</source>
        <translation>所做的假定</translation>
    </message>
    <message>
        <source>The baseline against the recording</source>
        <translation>基线与记录的对比</translation>
    </message>
    <message>
        <source>Nothing had to be assumed.</source>
        <translation>无需任何假定。</translation>
    </message>
    <message>
        <source>A simulation is forked exactly.</source>
        <translation>模拟的分叉是精确的。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假定</translation>
    </message>
</context>
<context>
    <name>yarnscope::Banner</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>yarnscope::BreakpointDialog</name>
    <message>
        <source>Add a breakpoint</source>
        <translation>添加断点</translation>
    </message>
    <message>
        <source>Running forwards or backwards stops where it is hit.</source>
        <translation>向前或向后运行时，命中断点即停止。</translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation>添加断点</translation>
    </message>
    <message>
        <source>A round has victims</source>
        <translation>某轮选中了容器</translation>
    </message>
    <message>
        <source>A queue loses a container</source>
        <translation>某队列失去容器</translation>
    </message>
    <message>
        <source>An application loses a container</source>
        <translation>某应用失去容器</translation>
    </message>
    <message>
        <source>A master is chosen</source>
        <translation>有 AM 被选中</translation>
    </message>
    <message>
        <source>A queue is starved for so long</source>
        <translation>某队列饥饿达一定时长</translation>
    </message>
    <message>
        <source>A time is reached</source>
        <translation>到达某个时间</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>yarnscope::BreakpointList</name>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message numerus="yes">
        <source>%1: hit %Ln time(s) so far. Click to switch it off or on; Delete removes it.</source>
        <translation>
            <numerusform>%1：已命中 %Ln 次。点击可禁用或启用；按 Delete 删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Remove the Breakpoint</source>
        <translation>删除断点(&amp;R)</translation>
    </message>
</context>
<context>
    <name>yarnscope::CastList</name>
    <message>
        <source>Live applications</source>
        <translation>活动应用</translation>
    </message>
    <message>
        <source>attempt %1 waits</source>
        <translation>尝试 %1 在等待</translation>
    </message>
    <message>
        <source>waiting for %1</source>
        <translation>已等待 %1</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>%1, wants %2 more</source>
        <translation>%1，还需 %2</translation>
    </message>
    <message>
        <source>No application is running.</source>
        <translation>没有应用在运行。</translation>
    </message>
    <message>
        <source>More: %1 running, %2 waiting</source>
        <translation>其他：%1 个运行中，%2 个等待中</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChangePage</name>
    <message>
        <source>The change as XML</source>
        <translation>更改的 XML 形式</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>配置没有不同。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Save the Change</source>
        <translation>保存更改</translation>
    </message>
    <message>
        <source>Hadoop configuration (*.xml)</source>
        <translation>Hadoop 配置 (*.xml)</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Containers are counted from %1 to %2.</source>
        <translation>容器的统计范围为 %1 至 %2。</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartView</name>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>What each queue holds, with the limits of the lowest one</source>
        <translation>各队列的占用量，以及最下方队列的限额</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待分配</translation>
    </message>
    <message>
        <source>What each queue asks for and does not have yet</source>
        <translation>各队列已请求但尚未得到的资源</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>What each queue has reserved on nodes that are too full</source>
        <translation>各队列在空间不足的节点上预留的资源</translation>
    </message>
    <message>
        <source>Short of ideal</source>
        <translation>理想缺口</translation>
    </message>
    <message>
        <source>How far each queue is below its ideal share, and containers warned, killed and spared</source>
        <translation>各队列低于理想份额的量，以及被警告、终止和幸免的容器</translation>
    </message>
    <message>
        <source>Ideal and used</source>
        <translation>理想与已用</translation>
    </message>
    <message>
        <source>The ideal share and the use of the selected queue, or of the one that was shortest</source>
        <translation>所选队列（或缺口最大的队列）的理想份额和用量</translation>
    </message>
    <message>
        <source>By locality</source>
        <translation>按本地性</translation>
    </message>
    <message>
        <source>Containers allocated per second: node-local, rack-local and off-switch</source>
        <translation>每秒分配的容器：节点本地、机架本地和跨机架</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>已领取</translation>
    </message>
    <message>
        <source>Containers allocated per second, and acquired by their masters</source>
        <translation>每秒分配的容器，以及被其 AM 领取的容器</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>将图表复制为表格</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG…</source>
        <translation>将图表保存为 PNG 或 SVG…</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChartsPanel</name>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation>资源类型</translation>
    </message>
    <message>
        <source>The resource that the charts show</source>
        <translation>图表所显示的资源</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vcore</translation>
    </message>
    <message>
        <source>Allocations per second in %1</source>
        <translation>%1 中每秒分配数</translation>
    </message>
    <message>
        <source>Allocations per second</source>
        <translation>每秒分配数</translation>
    </message>
</context>
<context>
    <name>yarnscope::ChoiceDialog</name>
    <message>
        <source>Kill an application</source>
        <translation>终止应用</translation>
    </message>
    <message>
        <source>It ends now, with all its containers.</source>
        <translation>它会立即结束，其所有容器也一并结束。</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Restore a node</source>
        <translation>恢复节点</translation>
    </message>
    <message>
        <source>It registers again now, empty.</source>
        <translation>它会立即以空节点重新注册。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>There is none to choose.</source>
        <translation>没有可选项。</translation>
    </message>
</context>
<context>
    <name>yarnscope::Classroom</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation>新建场景(&amp;N)…</translation>
    </message>
    <message>
        <source>Save as Scenar&amp;io…</source>
        <translation>另存为场景(&amp;I)…</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation>场景 (*.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>yarnscope::ClusterList</name>
    <message>
        <source>Give a ResourceManager&apos;s address. Nothing on the cluster is changed.</source>
        <translation>请提供 ResourceManager 的地址。不会更改集群上的任何内容。</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Watch a cluster</source>
        <translation>观察集群</translation>
    </message>
</context>
<context>
    <name>yarnscope::ConnectDialog</name>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>yarnscope only reads. Kerberos uses the ticket that you have from kinit.</source>
        <translation>yarnscope 只读取数据。Kerberos 使用您通过 kinit 获得的票据。</translation>
    </message>
    <message>
        <source>Saved cluster</source>
        <translation>已保存的集群</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>http://rm1:8088, http://rm2:8088, or a gateway&apos;s base path</source>
        <translation>http://rm1:8088, http://rm2:8088，或网关的基础路径</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>yarn-site.xml; capacity-scheduler.xml</source>
        <translation>yarn-site.xml; capacity-scheduler.xml</translation>
    </message>
    <message>
        <source>A yarn-site.xml fills in the addresses. A capacity-scheduler.xml tells what HTTP does not.</source>
        <translation>yarn-site.xml 可自动填入地址。capacity-scheduler.xml 可补充 HTTP 不提供的内容。</translation>
    </message>
    <message>
        <source>Configuration files</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 文件</translation>
    </message>
    <message>
        <source>Certificates in PEM form, for https</source>
        <translation>PEM 格式的证书，用于 https</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>For simple authentication or a gateway</source>
        <translation>用于简单认证或网关</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>For a gateway; never saved</source>
        <translation>用于网关；从不保存</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Such as 6h; 15m if the log can be read</source>
        <translation>例如 6h；可读取日志时默认为 15m</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>A name, if you want to keep these settings</source>
        <translation>如需保留这些设置，请填写名称</translation>
    </message>
    <message>
        <source>Timeline server</source>
        <translation>Timeline 服务器</translation>
    </message>
    <message>
        <source>http://host:8188, for looking back</source>
        <translation>http://host:8188，用于回溯</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>http://host:port, socks5://host:port or system</source>
        <translation>http://host:port、socks5://host:port 或 system</translation>
    </message>
    <message>
        <source>JMX address</source>
        <translation>JMX 地址</translation>
    </message>
    <message>
        <source>If a gateway serves it apart</source>
        <translation>网关单独提供时填写</translation>
    </message>
    <message>
        <source>Log file</source>
        <translation>日志文件</translation>
    </message>
    <message>
        <source>Found by itself; “off” reads none</source>
        <translation>自动查找；“off”表示不读取</translation>
    </message>
    <message>
        <source>Log&apos;s time zone</source>
        <translation>日志时区</translation>
    </message>
    <message>
        <source>Worked out by itself</source>
        <translation>自动确定</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>轮询间隔</translation>
    </message>
    <message>
        <source>Request budget</source>
        <translation>请求预算</translation>
    </message>
    <message>
        <source>20 a second</source>
        <translation>每秒 20 个</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Hadoop&apos;s rules</source>
        <translation>Hadoop 规则</translation>
    </message>
    <message>
        <source>Those nearest to the cluster&apos;s version</source>
        <translation>与集群版本最接近的规则</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>选择：%1</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>新集群</translation>
    </message>
    <message>
        <source>Back to the main settings</source>
        <translation>返回主要设置</translation>
    </message>
</context>
<context>
    <name>yarnscope::ContrastTable</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>受损</translation>
    </message>
    <message>
        <source>gains</source>
        <translation>受益</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>基本不变</translation>
    </message>
    <message>
        <source>Figures by queue</source>
        <translation>各队列的指标</translation>
    </message>
    <message>
        <source>Figures by application</source>
        <translation>各应用的指标</translation>
    </message>
    <message>
        <source>No application runs after this moment.</source>
        <translation>此刻之后没有应用运行。</translation>
    </message>
</context>
<context>
    <name>yarnscope::DataTable</name>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Nothing matches the filter. Clear it to see all rows.</source>
        <translation>没有符合筛选条件的内容。清除筛选可查看所有行。</translation>
    </message>
</context>
<context>
    <name>yarnscope::Debugger</name>
    <message>
        <source>From a &amp;Victim to Its Round, and Back</source>
        <translation>在被抢占容器与其轮次间跳转(&amp;V)</translation>
    </message>
    <message>
        <source>To the Container&apos;s &amp;End</source>
        <translation>转到容器结束时(&amp;E)</translation>
    </message>
    <message>
        <source>Select a container that was warned or killed.</source>
        <translation>请选择一个被警告或终止的容器。</translation>
    </message>
    <message>
        <source>Select a container that has ended.</source>
        <translation>请选择一个已结束的容器。</translation>
    </message>
    <message>
        <source>Select a container.</source>
        <translation>请选择一个容器。</translation>
    </message>
</context>
<context>
    <name>yarnscope::Documents</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Recording…</source>
        <translation>保存记录(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save this run as a recording?</source>
        <translation>是否将本次运行保存为记录？</translation>
    </message>
    <message>
        <source>You have changed the cluster since it started. Unless you save, those changes and what came of them are lost.</source>
        <translation>您在启动后更改过集群。如果不保存，这些更改及其结果将会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>保存记录</translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation>记录文件 (*.yarnscope)</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>the cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Unless you save, what has been recorded of the cluster is lost.</source>
        <translation>如果不保存，已记录的集群数据将会丢失。</translation>
    </message>
    <message>
        <source>the unsaved recording</source>
        <translation>未保存的记录</translation>
    </message>
    <message>
        <source>Unless you save, the recording that was recovered is lost.</source>
        <translation>如果不保存，已恢复的记录将会丢失。</translation>
    </message>
    <message>
        <source>Connect to a Cl&amp;uster…</source>
        <translation>连接到集群(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>yarnscope::FindField</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing in this run matches.</source>
        <translation>本次运行中没有匹配项。</translation>
    </message>
    <message>
        <source>Type more to see the rest.</source>
        <translation>继续输入以查看其余结果。</translation>
    </message>
    <message>
        <source>Find an id, name or node</source>
        <translation>查找 ID、名称或节点</translation>
    </message>
</context>
<context>
    <name>yarnscope::FindingsBar</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Looking for findings…</source>
        <translation>正在诊断…</translation>
    </message>
    <message>
        <source>No findings at this moment.</source>
        <translation>此刻未发现问题。</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Reconstructed</source>
        <translation>重建</translation>
    </message>
</context>
<context>
    <name>yarnscope::ForecastStrip</name>
    <message>
        <source>Reconstructed</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Our engine, run on what was observed</source>
        <translation>我们的引擎基于观测数据运行</translation>
    </message>
</context>
<context>
    <name>yarnscope::FormDialog</name>
    <message>
        <source>This must not be empty.</source>
        <translation>此项不能为空。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>yarnscope::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
</context>
<context>
    <name>yarnscope::Interventions</name>
    <message>
        <source>Submit an &amp;Application…</source>
        <translation>提交应用(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Lose a Node…</source>
        <translation>丢失节点(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Change</source>
        <translation>撤销上次更改(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Queues…</source>
        <translation>队列(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>配置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Kill an Application…</source>
        <translation>终止应用(&amp;K)…</translation>
    </message>
    <message>
        <source>Add &amp;Nodes…</source>
        <translation>添加节点(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Node…</source>
        <translation>恢复节点(&amp;R)…</translation>
    </message>
    <message>
        <source>Restart the Resource&amp;Manager</source>
        <translation>重启 ResourceManager(&amp;M)</translation>
    </message>
    <message>
        <source>Chan&amp;ge</source>
        <translation>更改(&amp;G)</translation>
    </message>
</context>
<context>
    <name>yarnscope::KillTable</name>
    <message>
        <source>Killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Work lost</source>
        <translation>损失的工作量</translation>
    </message>
    <message>
        <source>master</source>
        <translation>AM</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Looking for preempted containers…</source>
        <translation>正在查找被抢占的容器…</translation>
    </message>
    <message>
        <source>This source does not tell which containers were preempted.</source>
        <translation>此来源未说明哪些容器被抢占。</translation>
    </message>
    <message>
        <source>No container has been preempted by this time.</source>
        <translation>到此刻为止没有容器被抢占。</translation>
    </message>
</context>
<context>
    <name>yarnscope::LaneView</name>
    <message>
        <source>Container timeline</source>
        <translation>容器时间线</translation>
    </message>
    <message>
        <source>Previous container</source>
        <translation>上一个容器</translation>
    </message>
    <message>
        <source>Next container</source>
        <translation>下一个容器</translation>
    </message>
    <message>
        <source>Lane above</source>
        <translation>上一条泳道</translation>
    </message>
    <message>
        <source>Lane below</source>
        <translation>下一条泳道</translation>
    </message>
    <message>
        <source>Unfold or fold the lanes</source>
        <translation>展开或折叠泳道</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet</source>
        <translation>尚未记录任何内容</translation>
    </message>
    <message>
        <source>No node has registered yet</source>
        <translation>尚无节点注册</translation>
    </message>
    <message>
        <source>No application held a container in this period</source>
        <translation>此时段内没有应用占用容器</translation>
    </message>
    <message>
        <source>This source names no container in this period</source>
        <translation>此数据源在此时段内没有提到任何容器</translation>
    </message>
    <message>
        <source>Save the timeline as PNG…</source>
        <translation>将时间线保存为 PNG…</translation>
    </message>
    <message>
        <source>No container is known to have been preempted in this period</source>
        <translation>此时间段内没有已知被抢占的容器</translation>
    </message>
    <message>
        <source>Copy the lanes in view as a table</source>
        <translation>将可见泳道复制为表格</translation>
    </message>
</context>
<context>
    <name>yarnscope::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Reopen the window in this language?</source>
        <translation>是否以此语言重新打开窗口？</translation>
    </message>
    <message>
        <source>That closes what is open. Otherwise the language changes at the next start.</source>
        <translation>这会关闭当前打开的内容。否则语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>yarnscope::Layouts</name>
    <message>
        <source>&amp;Monitor</source>
        <translation>监控(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>De&amp;bug</source>
        <translation>调试(&amp;B)</translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonPanel</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Skip Ahead</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>yarnscope::LessonText</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>yarnscope::LoadingPage</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
</context>
<context>
    <name>yarnscope::LoseNodeDialog</name>
    <message>
        <source>Lose a node</source>
        <translation>丢失节点</translation>
    </message>
    <message>
        <source>It leaves the cluster now. Its containers end, and their masters ask again.</source>
        <translation>它会立即离开集群。其容器随之结束，各 AM 会重新请求。</translation>
    </message>
    <message>
        <source>Lose Node</source>
        <translation>丢失节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>No node has this name.</source>
        <translation>没有此名称的节点。</translation>
    </message>
    <message>
        <source>This node is already lost.</source>
        <translation>此节点已经丢失。</translation>
    </message>
</context>
<context>
    <name>yarnscope::MainMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>In the charts and the timeline</source>
        <translation>在图表和时间线中</translation>
    </message>
    <message>
        <source>Open &amp;Lesson</source>
        <translation>打开课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>Run and change</source>
        <translation>运行与更改</translation>
    </message>
    <message>
        <source>Lessons and scenarios</source>
        <translation>课程与场景</translation>
    </message>
    <message>
        <source>Layouts and the round stepper</source>
        <translation>布局与轮次单步调试</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>In other views</source>
        <translation>在其他视图中</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
</context>
<context>
    <name>yarnscope::MetricsTable</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation>此时没有队列。</translation>
    </message>
</context>
<context>
    <name>yarnscope::NewScenarioDialog</name>
    <message>
        <source>New scenario</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>It is saved as one small file, and then runs. You can go on changing it.</source>
        <translation>它会保存为一个小文件，然后开始运行。之后仍可继续更改。</translation>
    </message>
    <message>
        <source>Save and Run…</source>
        <translation>保存并运行…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>My cluster</source>
        <translation>我的集群</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>每个的内存</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>每个的 vcore</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机架数</translation>
    </message>
    <message>
        <source>Add Nodes</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>In queue</source>
        <translation>所在队列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>到达时间</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vcore</translation>
    </message>
    <message>
        <source>Each runs for</source>
        <translation>每个运行时长</translation>
    </message>
    <message>
        <source>Add an Application</source>
        <translation>添加应用</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Groups of nodes</source>
        <translation>节点组</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Each application needs a name of its own.</source>
        <translation>每个应用都需要唯一的名称。</translation>
    </message>
    <message>
        <source>Name one of the queues above that has none inside it.</source>
        <translation>请填写上面的某个没有子队列的队列。</translation>
    </message>
    <message>
        <source>Each application needs a user.</source>
        <translation>每个应用都需要用户。</translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeMap</name>
    <message>
        <source>Node map</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>largest free block %1</source>
        <translation>最大空闲块 %1</translation>
    </message>
    <message>
        <source>No node has registered at this time.</source>
        <translation>此时没有节点注册。</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>于 %1 丢失</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>已预留 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Out of the cluster since %1</source>
        <translation>自 %1 起不在集群中</translation>
    </message>
    <message>
        <source>This source names no node at this time.</source>
        <translation>此数据源在此时没有提到任何节点。</translation>
    </message>
    <message>
        <source>use not known</source>
        <translation>用量未知</translation>
    </message>
    <message>
        <source>%1 warned in all</source>
        <translation>共警告 %1 个</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机架</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to see all racks (Backspace)</source>
        <translation>点击查看所有机架（Backspace）</translation>
    </message>
    <message>
        <source>Click a rack to see its nodes (Enter)</source>
        <translation>点击机架查看其节点（Enter）</translation>
    </message>
</context>
<context>
    <name>yarnscope::NodeStage</name>
    <message>
        <source>Nodes and their containers</source>
        <translation>节点及其容器</translation>
    </message>
    <message>
        <source>%1 warned, %2 left</source>
        <translation>%1 被警告，还剩 %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>First %1 of %2 nodes</source>
        <translation>%2 个节点中的前 %1 个</translation>
    </message>
    <message>
        <source>In all: node-local %1 · rack-local %2 · off-switch %3</source>
        <translation>合计：节点本地 %1 · 机架本地 %2 · 跨机架 %3</translation>
    </message>
    <message>
        <source>Warned %1 · killed %2</source>
        <translation>警告 %1 · 终止 %2</translation>
    </message>
    <message>
        <source>Preemption is off</source>
        <translation>抢占已关闭</translation>
    </message>
    <message>
        <source>%1, exclusive</source>
        <translation>%1，独占</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1，共享</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>vcores free: %1</source>
        <translation>空闲 vcore：%1</translation>
    </message>
    <message>
        <source>The cluster has no nodes.</source>
        <translation>集群没有节点。</translation>
    </message>
    <message>
        <source>A block is a container, ★ a master</source>
        <translation>一个方块是一个容器，★ 是 AM</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>a count</comment>
        <translation>未知</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>已预留 %1</translation>
    </message>
</context>
<context>
    <name>yarnscope::OverviewStrip</name>
    <message>
        <source>Overview of the whole run</source>
        <translation>整个运行的概览</translation>
    </message>
    <message>
        <source>Memory in use, and a tick for each preemption.
Drag to choose what is shown; double-click for all.</source>
        <translation>已用内存，每次抢占显示为一条刻线。
拖动可选择显示范围；双击显示全部。</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
</context>
<context>
    <name>yarnscope::PaneMenu</name>
    <message>
        <source>&amp;Pane</source>
        <translation>窗格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>上一个窗格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Move to the Next Side</source>
        <translation>移到下一侧(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Wider</source>
        <translation>加宽(&amp;W)</translation>
    </message>
    <message>
        <source>N&amp;arrower</source>
        <translation>变窄(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>增高(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>变矮(&amp;S)</translation>
    </message>
</context>
<context>
    <name>yarnscope::PictureView</name>
    <message>
        <source>Picture of the step</source>
        <translation>步骤示意图</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>accepted in this pass</source>
        <translation>本遍接受的量</translation>
    </message>
    <message>
        <source>M</source>
        <comment>a master</comment>
        <translation>M</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueBars</name>
    <message>
        <source>Queue bars</source>
        <translation>队列条形图</translation>
    </message>
    <message>
        <source>guarantee %1</source>
        <translation>保障量 %1</translation>
    </message>
    <message>
        <source>user limit %1</source>
        <translation>用户上限 %1</translation>
    </message>
    <message>
        <source>maximum %1</source>
        <translation>最大容量 %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>masters %1</source>
        <translation>AM %1</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>vcores</source>
        <translation>vcore</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueDelegate</name>
    <message>
        <source>%1 running</source>
        <translation>%1 个运行中</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个等待中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueModel</name>
    <message>
        <source>%1
Used: %2
Guaranteed: %3
Maximum: %4</source>
        <translation>%1
已用：%2
保障量：%3
最大容量：%4</translation>
    </message>
    <message>
        <source>unknown queue</source>
        <translation>未知队列</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueueTree</name>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>No queue exists at this time.</source>
        <translation>此时没有队列。</translation>
    </message>
    <message>
        <source>Filter the queues</source>
        <translation>筛选队列</translation>
    </message>
    <message>
        <source>Filter by path</source>
        <translation>按路径筛选</translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation>没有符合筛选条件的队列。</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesDialog</name>
    <message>
        <source>Change the queues</source>
        <translation>更改队列</translation>
    </message>
    <message>
        <source>The queues are refreshed now. As in Hadoop, the capacities of siblings add up to 100, and a queue is stopped before it can be removed.</source>
        <translation>队列会立即刷新。与 Hadoop 一样，同级队列的容量之和须为 100，队列须先停止才能移除。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
</context>
<context>
    <name>yarnscope::QueuesEditor</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Capacity %</source>
        <translation>容量 %</translation>
    </message>
    <message>
        <source>Maximum %</source>
        <translation>最大容量 %</translation>
    </message>
    <message>
        <source>User-limit factor</source>
        <translation>用户上限因子</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Min. user limit %</source>
        <translation>最低用户上限 %</translation>
    </message>
    <message>
        <source>Master share</source>
        <translation>AM 份额</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Add a Queue</source>
        <translation>添加队列</translation>
    </message>
</context>
<context>
    <name>yarnscope::RecoveryBar</name>
    <message>
        <source>Unsaved recording</source>
        <translation>未保存的记录</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>It will be offered again at the next start.</source>
        <translation>下次启动时会再次提示。</translation>
    </message>
    <message>
        <source>A recording was not saved when yarnscope stopped unexpectedly (%1).</source>
        <translation>yarnscope 意外停止时有一份记录未保存（%1）。</translation>
    </message>
    <message>
        <source>“%1” was not saved when yarnscope stopped unexpectedly (%2).</source>
        <translation>yarnscope 意外停止时“%1”未保存（%2）。</translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportDialog</name>
    <message numerus="yes">
        <source>Copy gives %Ln more note(s).</source>
        <translation>
            <numerusform>复制后还可看到另外 %Ln 条提示。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Source Report</source>
        <translation>数据源报告</translation>
    </message>
</context>
<context>
    <name>yarnscope::ReportStrip</name>
    <message>
        <source>Source report</source>
        <translation>数据源报告</translation>
    </message>
</context>
<context>
    <name>yarnscope::ResultView</name>
    <message>
        <source>Trade-off</source>
        <translation>权衡</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>XML diff</source>
        <translation>XML 差异</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by name or queue</source>
        <translation>按名称或队列筛选</translation>
    </message>
    <message>
        <source>Assumptions (%1)</source>
        <translation>假定（%1）</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG…</source>
        <translation>将图表保存为 PNG 或 SVG…</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundListView</name>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Planned on a copy</source>
        <translation>在副本上规划</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundStepper</name>
    <message>
        <source>There is no earlier round.</source>
        <translation>没有更早的轮次。</translation>
    </message>
    <message>
        <source>There is no later round.</source>
        <translation>没有更晚的轮次。</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>已在此更改</translation>
    </message>
    <message>
        <source>No breakpoint is hit from here on.</source>
        <translation>此后没有命中任何断点。</translation>
    </message>
    <message>
        <source>No breakpoint is hit before this.</source>
        <translation>此前没有命中任何断点。</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已停止：%1</translation>
    </message>
</context>
<context>
    <name>yarnscope::RoundsPane</name>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>No round</source>
        <translation>没有轮次</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 时</translation>
    </message>
    <message>
        <source>Filter the rounds</source>
        <translation>筛选轮次</translation>
    </message>
    <message>
        <source>Number, time or outcome</source>
        <translation>编号、时间或结果</translation>
    </message>
</context>
<context>
    <name>yarnscope::RowsEditor</name>
    <message>
        <source>Remove this row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingList</name>
    <message>
        <source>Settings in this step</source>
        <translation>此步骤用到的配置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>changed here</source>
        <translation>已在此更改</translation>
    </message>
    <message>
        <source>changed in another step</source>
        <translation>已在其他步骤更改</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingRow</name>
    <message>
        <source>Vary</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Type part of a name, such as capacity</source>
        <translation>输入名称的一部分，例如 capacity</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Try each of several values, with commas between them</source>
        <translation>逐个尝试多个值，用逗号分隔</translation>
    </message>
    <message>
        <source>Remove this setting</source>
        <translation>移除此配置项</translation>
    </message>
    <message>
        <source>Not among the known settings</source>
        <translation>不是已知的配置项</translation>
    </message>
    <message>
        <source>Not set now</source>
        <translation>当前未设置</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>当前为 %1</translation>
    </message>
    <message>
        <source>Now %1, by default</source>
        <translation>当前为 %1（默认）</translation>
    </message>
    <message>
        <source>Values, such as 1, 2, 4</source>
        <translation>多个值，例如 1, 2, 4</translation>
    </message>
    <message>
        <source>New value; none unsets it</source>
        <translation>新值；留空表示取消设置</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsDialog</name>
    <message>
        <source>Change the settings</source>
        <translation>更改配置</translation>
    </message>
    <message>
        <source>The queues are refreshed now. An empty field takes Hadoop&apos;s default, and a tooltip gives its key.</source>
        <translation>队列会立即刷新。留空的字段采用 Hadoop 的默认值，悬停提示会显示其键名。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Wait before a kill, in ms</source>
        <translation>终止前的等待（毫秒）</translation>
    </message>
    <message>
        <source>Most that a round claims</source>
        <translation>每轮最多索回</translation>
    </message>
    <message>
        <source>Termination factor</source>
        <translation>终止因子</translation>
    </message>
    <message>
        <source>Clear reserved nodes</source>
        <translation>清理预留节点</translation>
    </message>
    <message>
        <source>Preempt inside queues</source>
        <translation>队列内抢占</translation>
    </message>
    <message>
        <source>Master share</source>
        <translation>AM 份额</translation>
    </message>
    <message>
        <source>Node locality delay</source>
        <translation>节点本地性延迟</translation>
    </message>
    <message>
        <source>Additional rack delay</source>
        <translation>额外机架延迟</translation>
    </message>
    <message>
        <source>KEY=VALUE, one a line</source>
        <translation>KEY=VALUE，每行一个</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>其他配置</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsPane</name>
    <message>
        <source>Change a value to plan this round again and see the first decision that differs.</source>
        <translation>更改某个值即可重新规划本轮，并查看第一个不同的决策。</translation>
    </message>
    <message>
        <source>Go to the difference</source>
        <translation>转到不同之处</translation>
    </message>
    <message>
        <source>Undo changes</source>
        <translation>撤销更改</translation>
    </message>
    <message>
        <source>Settings in this step</source>
        <translation>此步骤用到的配置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>No round is planned here</source>
        <translation>此处没有规划轮次</translation>
    </message>
    <message numerus="yes">
        <source>%1 used · %Ln application(s)</source>
        <translation>
            <numerusform>已用 %1 · %Ln 个应用</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::SettingsTable</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>No property is set, so Hadoop&apos;s defaults apply.</source>
        <translation>未设置任何属性，因此采用 Hadoop 的默认值。</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Comes to</source>
        <translation>折合</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Working out the settings…</source>
        <translation>正在计算配置…</translation>
    </message>
    <message>
        <source>The source tells no settings. Open it together with capacity-scheduler.xml.</source>
        <translation>数据源不提供配置。请连同 capacity-scheduler.xml 一起打开。</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShapeKey</name>
    <message>
        <source>warned</source>
        <translation>已警告</translation>
    </message>
    <message>
        <source>Chosen for preemption, and waiting to be given back</source>
        <translation>已被抢占选中，等待归还</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Killed by preemption</source>
        <translation>被抢占终止</translation>
    </message>
    <message>
        <source>spared</source>
        <translation>幸免</translation>
    </message>
    <message>
        <source>Warned, but not killed</source>
        <translation>被警告，但未被终止</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>Waiting for room on this node</source>
        <translation>在等待此节点上的空间</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Granted, but not yet fetched by its master</source>
        <translation>已分配，但其 AM 尚未领取</translation>
    </message>
    <message>
        <source>acquired</source>
        <translation>已领取</translation>
    </message>
    <message>
        <source>Fetched by its master, but not yet started</source>
        <translation>其 AM 已领取，但尚未启动</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>In its queue&apos;s colour; a plain end is a success</source>
        <translation>使用其队列的颜色；末端无标记表示成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Its process exited with an error</source>
        <translation>其进程因错误退出</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>Given back by its master, or ended with its attempt</source>
        <translation>被其 AM 归还，或随尝试结束</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Lost with its node</source>
        <translation>随节点丢失</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>What the shapes mean</source>
        <translation>各图形的含义</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>Our engine expects a real cluster&apos;s next round to choose it</source>
        <translation>我们的引擎预计真实集群的下一轮会选中它</translation>
    </message>
    <message>
        <source>many kills</source>
        <translation>大量终止</translation>
    </message>
    <message>
        <source>Too many for crosses: the longer a tick, the more. A pale one is a warning.</source>
        <translation>数量太多，无法用叉号表示：刻线越长，数量越多。浅色刻线表示警告。</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShareMenu</name>
    <message>
        <source>S&amp;hare</source>
        <translation>分享(&amp;H)</translation>
    </message>
    <message>
        <source>Save the Marked or Visible &amp;Range…</source>
        <translation>保存标记或可见的时间段(&amp;R)…</translation>
    </message>
    <message>
        <source>Save It &amp;Anonymised…</source>
        <translation>匿名化保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scenario…</source>
        <translation>将此刻保存为场景(&amp;M)…</translation>
    </message>
    <message>
        <source>Save Anonymised Recording</source>
        <translation>保存匿名化记录</translation>
    </message>
    <message>
        <source>Save Range</source>
        <translation>保存时间段</translation>
    </message>
    <message>
        <source>Recordings (*.yarnscope)</source>
        <translation>记录文件 (*.yarnscope)</translation>
    </message>
    <message>
        <source>anonymised</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>excerpt</source>
        <translation>节选</translation>
    </message>
    <message>
        <source>Save Moment as a Scenario</source>
        <translation>将此刻保存为场景</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>场景 (*.yaml)</translation>
    </message>
    <message>
        <source>moment</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Save as a Regression &amp;Test…</source>
        <translation>保存为回归测试(&amp;T)…</translation>
    </message>
    <message>
        <source>Save a &amp;Picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Save Regression Test</source>
        <translation>保存回归测试</translation>
    </message>
    <message>
        <source>Saved with its results as expectations. To check them: yarnscope simulate %1 --expect</source>
        <translation>已保存，其结果已写为预期。检查方法：yarnscope simulate %1 --expect</translation>
    </message>
</context>
<context>
    <name>yarnscope::SheetView</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>yarnscope::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>yarnscope::SideBySide</name>
    <message>
        <source>Play or Pause Both</source>
        <translation>同时播放或暂停</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Move the cursor to the first decision that differs</source>
        <translation>将光标移到第一个不同的决策</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>yarnscope::SideView</name>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>%1, %2 pending</source>
        <translation>%1，待分配 %2</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Memory pending, with kills as bars</source>
        <translation>待分配内存，柱形表示终止</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>将图表复制为表格</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>ended, with %1 killed</source>
        <translation>已结束，终止 %1 个</translation>
    </message>
    <message>
        <source>%1 killed so far</source>
        <translation>已终止 %1 个</translation>
    </message>
</context>
<context>
    <name>yarnscope::SourceViewer</name>
    <message>
        <source>Locate the File…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The cited line and its neighbours</source>
        <translation>引用的行及其上下文</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Locate the File</source>
        <translation>查找文件</translation>
    </message>
</context>
<context>
    <name>yarnscope::StartPage</name>
    <message>
        <source>See how Hadoop YARN&apos;s Capacity Scheduler shares a cluster.</source>
        <translation>看看 Hadoop YARN 的 Capacity Scheduler 如何分配集群。</translation>
    </message>
    <message>
        <source>Run an example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open your own</source>
        <translation>打开自己的文件</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>您打开过的文件会列在这里。</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>More examples</source>
        <translation>更多示例</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>新建场景…</translation>
    </message>
    <message>
        <source>Logs, saved replies, configurations, traces, a scenario or a recording. You can also drop them on this window.</source>
        <translation>日志、保存的响应、配置、负载轨迹、场景或记录文件。也可以把它们拖到此窗口中。</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepList</name>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The cluster can be watched</source>
        <translation>可以观察该集群</translation>
    </message>
    <message>
        <source>The cluster cannot be watched yet</source>
        <translation>尚无法观察该集群</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepOutline</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The whole round</source>
        <translation>整轮</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepTableView</name>
    <message>
        <source>The round&apos;s table</source>
        <translation>本轮的表格</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Filter the round&apos;s table by queue</source>
        <translation>按队列筛选本轮的表格</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No queue matches the filter.</source>
        <translation>没有符合筛选条件的队列。</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepView</name>
    <message>
        <source>Next step %1</source>
        <translation>下一步 %1</translation>
    </message>
    <message>
        <source>Resource type</source>
        <translation>资源类型</translation>
    </message>
    <message>
        <source>« Run back</source>
        <translation>« 回退运行</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 上一步</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>步入 %1</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>继续 %1</translation>
    </message>
    <message>
        <source>Running on… Shift+F5 stops.</source>
        <translation>正在继续运行… 按 Shift+F5 停止。</translation>
    </message>
    <message>
        <source>Planning the round…</source>
        <translation>正在规划本轮…</translation>
    </message>
</context>
<context>
    <name>yarnscope::StepperActions</name>
    <message>
        <source>Step &amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>步入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation>完成本轮(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Continue to a Breakpoint</source>
        <translation>继续到断点(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Run Back to a Breakpoint</source>
        <translation>回退到断点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Toggle a Breakpoint for the Selection</source>
        <translation>切换所选对象的断点(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add a Breakpoint…</source>
        <translation>添加断点(&amp;A)…</translation>
    </message>
    <message>
        <source>No round is open.</source>
        <translation>没有打开的轮次。</translation>
    </message>
    <message>
        <source>Not just now.</source>
        <translation>目前不可用。</translation>
    </message>
    <message>
        <source>No breakpoint is switched on.</source>
        <translation>没有启用的断点。</translation>
    </message>
</context>
<context>
    <name>yarnscope::SubmitDialog</name>
    <message>
        <source>Submit an application</source>
        <translation>提交应用</translation>
    </message>
    <message>
        <source>It arrives now, and its master asks for all its containers at once.</source>
        <translation>它会立即到达，其 AM 一次性请求全部容器。</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Keep the container</source>
        <translation>保留容器</translation>
    </message>
    <message>
        <source>Give the container back</source>
        <translation>归还容器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Memory of each</source>
        <translation>每个的内存</translation>
    </message>
    <message>
        <source>Vcores of each</source>
        <translation>每个的 vcore</translation>
    </message>
    <message>
        <source>Each runs for</source>
        <translation>每个运行时长</translation>
    </message>
    <message>
        <source>Memory of the master</source>
        <translation>AM 的内存</translation>
    </message>
    <message>
        <source>When warned</source>
        <translation>被警告时</translation>
    </message>
    <message>
        <source>This cluster allows from 1 MiB to %1 for a container.</source>
        <translation>此集群允许的容器大小为 1 MiB 到 %1。</translation>
    </message>
    <message>
        <source>This queue takes no new applications.</source>
        <translation>此队列不接受新应用。</translation>
    </message>
    <message>
        <source>The queue&apos;s own</source>
        <translation>队列的默认值</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
</context>
<context>
    <name>yarnscope::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter by name, queue, user or state</source>
        <translation>按名称、队列、用户或状态筛选</translation>
    </message>
    <message>
        <source>Filter by queue, user or metric</source>
        <translation>按队列、用户或指标筛选</translation>
    </message>
    <message>
        <source>Filter by queue, setting, value or file</source>
        <translation>按队列、配置项、值或文件筛选</translation>
    </message>
    <message>
        <source>Filter by application, queue, user or node</source>
        <translation>按应用、队列、用户或节点筛选</translation>
    </message>
</context>
<context>
    <name>yarnscope::TeachPage</name>
    <message>
        <source>The cluster and the lesson</source>
        <translation>集群与课程</translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeKeys</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Pan left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Pan right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Move the playhead back</source>
        <translation>后退播放头</translation>
    </message>
    <message>
        <source>Move the playhead on</source>
        <translation>前进播放头</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>缩放到所选对象</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示整个运行</translation>
    </message>
    <message>
        <source>Previous zoom</source>
        <translation>上一个缩放</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>Mark the selection&apos;s time</source>
        <translation>标记所选对象的时间段</translation>
    </message>
    <message>
        <source>Clear the marked range or the selection</source>
        <translation>清除标记的时间段或选择</translation>
    </message>
    <message>
        <source>Mark from the playhead</source>
        <translation>从播放头开始标记</translation>
    </message>
    <message>
        <source>Mark up to the playhead</source>
        <translation>标记到播放头为止</translation>
    </message>
</context>
<context>
    <name>yarnscope::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>时间标尺</translation>
    </message>
    <message>
        <source>Click or drag to move the playhead</source>
        <translation>点击或拖动以移动播放头</translation>
    </message>
    <message numerus="yes">
        <source>%1 · about %Ln container(s) allocated</source>
        <translation>
            <numerusform>%1 · 已分配约 %Ln 个容器</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>yarnscope::TimelinePanel</name>
    <message>
        <source>By node</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>By application</source>
        <translation>按应用</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Row size</source>
        <translation>行高</translation>
    </message>
    <message>
        <source>How much room the lanes get</source>
        <translation>泳道占用的空间</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>被抢占</translation>
    </message>
    <message>
        <source>Containers shown</source>
        <translation>显示的容器</translation>
    </message>
    <message>
        <source>All containers, or only those that preemption killed</source>
        <translation>所有容器，或仅显示被抢占终止的容器</translation>
    </message>
</context>
<context>
    <name>yarnscope::TopBar</name>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed: from real time to as fast as possible</source>
        <translation>速度：从实时到最快</translation>
    </message>
    <message>
        <source>Hadoop version</source>
        <translation>Hadoop 版本</translation>
    </message>
    <message>
        <source>The scheduler follows this version&apos;s rules. Choosing another restarts the run.</source>
        <translation>调度器遵循此版本的规则。选择其他版本会重新开始运行。</translation>
    </message>
    <message>
        <source>Hadoop %1</source>
        <translation>Hadoop %1</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未观测到</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Hadoop &amp;Version</source>
        <translation>Hadoop 版本(&amp;V)</translation>
    </message>
</context>
<context>
    <name>yarnscope::TradeOffChart</name>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>For</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Click a point for its verdict.</source>
        <translation>点击某个点查看其结论。</translation>
    </message>
    <message>
        <source>The trade-off between two figures, with a point for each variant</source>
        <translation>两个指标之间的权衡，每个变体一个点</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>所有队列</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Copy the chart as a table</source>
        <translation>将图表复制为表格</translation>
    </message>
</context>
<context>
    <name>yarnscope::Transport</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>重新开始(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减速(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Back to Live</source>
        <translation>回到实时(&amp;B)</translation>
    </message>
    <message>
        <source>The run is at its end.</source>
        <translation>运行已到末尾。</translation>
    </message>
    <message>
        <source>Only a simulated run can be restarted.</source>
        <translation>只有模拟运行才能重新开始。</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>回到实时</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>转到末尾</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfForm</name>
    <message>
        <source>Add an application</source>
        <translation>添加应用</translation>
    </message>
    <message>
        <source>The work that arrived after this moment is run again, with and without your changes.</source>
        <translation>此刻之后到达的作业会重新运行两次：一次带上您的更改，一次不带。</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假设分析…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>An offset such as 90s, or a date and time in UTC</source>
        <translation>偏移量（如 90s），或 UTC 日期和时间</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>%1 if durations are guessed</source>
        <translation>时长为估计值时为 %1</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>COUNTxMEMORY,VCORES, followed by @PARTITION if they have a label</source>
        <translation>COUNTxMEMORY,VCORES，带标签时后接 @PARTITION</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A count takes the nodes that joined last</source>
        <translation>填写数量时，移除最后加入的节点</translation>
    </message>
    <message>
        <source>Another setting</source>
        <translation>再加一项配置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Vcores</source>
        <translation>vcore</translation>
    </message>
    <message>
        <source>Each runs</source>
        <translation>每个时长</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>AM</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>A count or names, of %1</source>
        <translation>数量或名称，共 %1 个</translation>
    </message>
    <message>
        <source>Name the setting.</source>
        <translation>请填写配置项名称。</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfLauncher</name>
    <message>
        <source>&amp;What if…</source>
        <translation>假设分析(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>yarnscope::WhatIfWindow</name>
    <message>
        <source>Change a setting, the nodes or the work, and press Compare to see who would lose and who would gain.</source>
        <translation>更改配置、节点或作业，然后点击“比较”，看看谁受损、谁受益。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What if – %1</source>
        <translation>假设分析 – %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>yarnscope::Workspace</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>used of guaranteed</source>
        <translation>已用 / 保障量</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
</context>
</TS>
